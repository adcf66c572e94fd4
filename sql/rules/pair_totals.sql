-- The pairs of sides that may make a rule, with c, the count of their union. The shortlist needs
-- all that have a single item for a side.
{% import "lib/itemsets.sql" as itemsets %}
{% set columns = "left_id, right_id, may_be_free, most" %}
WITH by_head AS MATERIALIZED (
    SELECT segment, head, coalesce(support_count, 0) AS c
    FROM (FROM {{ work("unions") }} WHERE head IS NOT NULL)
    LEFT JOIN {{ work("union_counts") }} USING (id)
),
totals AS (
    SELECT {{ columns }}, c
    FROM (FROM {{ work("pairs") }} WHERE NOT is_counted)
    JOIN by_head USING (segment, head)
    UNION ALL
    SELECT {{ columns }}, coalesce(support_count, 0)
    FROM (FROM {{ work("pairs") }} WHERE head IS NULL AND NOT is_counted)
    LEFT JOIN {{ work("union_counts") }} ON id = {{ itemsets.key("left_id", "right_id") }}
    UNION ALL
    SELECT {{ columns }}, coalesce(support_count, 0)
    FROM (FROM {{ work("pairs") }} WHERE is_counted)
    LEFT JOIN {{ work("pair_counts") }} ON item_1 = greatest(left_id, right_id) AND item_2 = least(left_id, right_id)
)
SELECT left_id, right_id, c, CASE WHEN c = 0 THEN may_be_free ELSE c <= most END AS may_be_basis
FROM totals
WHERE may_be_basis OR least(left_id, right_id) <= (SELECT max(code) FROM {{ work("items") }})
