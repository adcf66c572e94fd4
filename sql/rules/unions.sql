-- The unions to count: one pair for each head, and every pair that has none.
{% import "lib/itemsets.sql" as itemsets %}
SELECT id, (id >> 32)::INTEGER AS left_id, (id & 4294967295)::INTEGER AS right_id, segment, head
FROM (
    SELECT min({{ itemsets.key("left_id", "right_id") }}) AS id, segment, head
    FROM {{ work("pairs") }}
    WHERE head IS NOT NULL AND NOT is_counted
    GROUP BY ALL
    UNION ALL
    SELECT {{ itemsets.key("left_id", "right_id") }}, segment, head
    FROM {{ work("pairs") }}
    WHERE head IS NULL AND NOT is_counted
)
