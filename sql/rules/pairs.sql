-- The pairs of sides to count. Left out are those that overlap in the head, and those that hold two
-- items which never meet: such a union has count 0, and is minimal only if it is just those two.
-- Rows with the same segment and head have the same closures between them, so the same count.
-- The search has already counted the pairs of two frequent items. If one side implies an item of
-- the other, their union keeps its count without that item, so it is not free, and not minimal.
-- A union that is commoner than `most` makes no basis rule: z is (expected - c) / sqrt(expected).
-- Runs as written: the joins are in their best order.
{% import "lib/itemsets.sql" as itemsets %}
{% set partners = "(SELECT position, id, size, support_count, head, closure_head, merging_head FROM %s)" % work("leaders") %}
SELECT
    * EXCLUDE (expected, z_negative),
    floor(expected - z_negative * sqrt(expected) + 0.01)::BIGINT AS most
FROM (
    SELECT
        a.id AS left_id,
        b.id AS right_id,
        b.segment,
        a.size + b.size = 2 AND b.is_frequent AS is_counted,
        (a.closure_head & b.head) | (a.head & b.closure_head) = 0 AS may_be_free,
        a.merging_head | b.merging_head AS head,
        a.support_count * b.share AS expected,
        z_negative
    FROM (
        SELECT
            * EXCLUDE (heads),
            support_count::DOUBLE / n AS share,
            unnest(list_filter(range(first, last + 1), lambda p: heads[p] & barred = 0))::INTEGER AS partner
        FROM (
            SELECT *, CASE WHEN size = 1 THEN head ELSE head | strangers END AS barred
            FROM {{ sliced("partner_ranges", least=100) }}
        )
        CROSS JOIN (SELECT list(head ORDER BY position ASC) AS heads FROM {{ work("leaders") }})
    ) AS b
    JOIN {{ itemsets.hashed(partners) }} AS a ON a.position = b.partner
    WHERE a.size = 1 OR a.head & b.strangers = 0
)
