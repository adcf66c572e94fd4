-- The count of each listed itemset of searched items, from the covers of its two halves, which
-- many itemsets share. One that never occurs may get no row.
-- Runs as written: the joins are in their best order.
{% import "lib/covers.sql" as covers with context %}
WITH halved AS MATERIALIZED (
    SELECT id, items[:(len(items) + 1) // 2] AS rarer, items[len(items) // 2 + 1:] AS commoner
    FROM {{ work(itemsets) }}
),
halves AS MATERIALIZED (
    SELECT row_number() OVER ()::INTEGER AS id, items
    FROM (SELECT DISTINCT unnest([rarer, commoner]) AS items FROM halved)
),
half_covers AS MATERIALIZED (
{{ covers.of_itemsets("halves", work("item_covers", part)) }}
),
both_halves AS (
    SELECT halved.id, a.id AS right_id, b.id AS left_id
    FROM halved
    JOIN halves AS a ON a.items = rarer
    JOIN halves AS b ON b.items = commoner
)
{{ covers.union_counts("both_halves", "half_covers") }}
