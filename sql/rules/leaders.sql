-- The sides that can take part in a negative rule. A leader can be an antecedent. A follower can be
-- negated, which leaves at most n - n(H) transactions, or is needed to tell whether one is minimal.
-- Leaders are numbered so that each follower's partners are a few runs: by tier, then by count.
-- `company` holds the head items that occur with each of the side's items.
-- Runs as written: the joins are in their best order.
WITH together AS (
    SELECT unnest([item_1, item_2]) AS code, unnest([b.head, a.head]) AS head
    FROM {{ work("pair_counts") }}
    JOIN (FROM {{ work("item_roles") }} WHERE NOT has_tail) AS a ON a.code = item_1
    JOIN (FROM {{ work("item_roles") }} WHERE NOT has_tail) AS b ON b.code = item_2
),
item_company AS (
    SELECT code, coalesce(bit_or(together.head), 0) AS company
    FROM {{ work("item_roles") }}
    LEFT JOIN together USING (code)
    WHERE NOT has_tail
    GROUP BY code
),
company AS (
    SELECT id, bit_and(company) AS company
    FROM (SELECT id, unnest(items) AS code FROM {{ work("sides") }})
    JOIN item_company USING (code)
    GROUP BY id
),
cast_list AS (
    SELECT
        side.id, side.segment, side.support_count, size, is_frequent, side.head, may_lead,
        n, z_negative, llr_shortlist,
        ~coalesce(company, ~0::UHUGEINT) AS strangers,
        coalesce(closed.head, 0::UHUGEINT) AS closure_head,
        CASE WHEN NOT closed.has_tail THEN closed.head END AS merging_head,
        side.support_count <= n - min_count AND (side.may_follow OR below.id IS NOT NULL) AS is_follower,
        is_follower AND size = 1 AND is_frequent AS is_item,
        is_follower::INTEGER + is_item::INTEGER AS tier
    FROM {{ work("sides") }} AS side
    LEFT JOIN company USING (id)
    LEFT JOIN (
        SELECT DISTINCT unnest(subsets) AS id FROM {{ work("sides") }} WHERE may_follow
    ) AS below ON below.id = side.id
    LEFT JOIN {{ work("closed_sets") }} AS closed ON closed.id = side.closed_id
)
SELECT
    *,
    row_number() OVER (ORDER BY may_lead DESC, segment ASC, tier ASC, support_count DESC, id ASC)::INTEGER AS position
FROM cast_list
WHERE may_lead OR is_follower
