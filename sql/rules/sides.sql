-- What a side of a basis rule can start from: a non-empty generator, or one infrequent item.
-- Each has its segment's test levels, so that no step has to join millions of rows on the segment.
-- Runs as written: the joins are in their best order.
WITH roles AS (
    SELECT
        id,
        bit_or(head) AS head,
        bool_or(has_tail) AS has_tail,
        bool_and(may_lead) AS may_lead,
        bool_or(may_follow) AS may_follow
    FROM (SELECT id, unnest(items) AS code FROM {{ work("generators") }})
    JOIN {{ work("item_roles") }} USING (code)
    GROUP BY id
),
sides AS (
    SELECT
        id, segment, support_count, items, subsets, len(items)::INTEGER AS size, TRUE AS is_frequent,
        closed_id, head, has_tail, may_lead, may_follow
    FROM {{ work("generators") }}
    JOIN {{ work("classes") }} USING (id)
    JOIN roles USING (id)
    UNION ALL
    SELECT
        code, segment, support_count, [code], [-segment], 1, FALSE,
        code, 0::UHUGEINT, TRUE, FALSE, {{ "item IN (FROM %s)" % work("consequent_items") if has_consequent else "TRUE" }}
    FROM {{ work("items") }}
    WHERE NOT is_frequent AND support_count > 0
)
SELECT sides.*, n, min_count, z_positive, z_negative, llr_shortlist
FROM sides
JOIN {{ work("test_levels") }} USING (segment)
