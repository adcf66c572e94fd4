-- For sparse data: each union within its root, the rarest item of its rarer side. A side within a
-- root goes by the two ids as one number. Where a side is just the root, the other stands for both.
{% import "lib/itemsets.sql" as itemsets %}
WITH sides AS MATERIALIZED (
    SELECT id, support_count, items[1] AS root FROM {{ work("sides") }}
),
rooted AS (
    SELECT
        unions.id, left_id, right_id,
        CASE WHEN a.support_count < b.support_count THEN a.root ELSE b.root END AS root
    FROM {{ work("unions") }} AS unions
    JOIN sides AS a ON a.id = left_id
    JOIN sides AS b ON b.id = right_id
)
SELECT
    id,
    {{ itemsets.key("root", "CASE WHEN left_id = root THEN right_id ELSE left_id END") }} AS left_id,
    {{ itemsets.key("root", "CASE WHEN right_id = root THEN left_id ELSE right_id END") }} AS right_id
FROM rooted
-- Covers are then looked up a root at a time, which keeps them in the cache.
ORDER BY left_id
