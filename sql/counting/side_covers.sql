-- The covers of the itemsets whose unions are to be counted.
-- Runs as written: the joins are in their best order.
{% import "lib/covers.sql" as covers with context %}
WITH wanted AS (
    SELECT id, items
    FROM {{ work("sides") }}
    WHERE id IN (SELECT left_id FROM {{ work("unions") }}) OR id IN (SELECT right_id FROM {{ work("unions") }})
)
{{ covers.of_itemsets("wanted", work("rare_covers", part)) }}
