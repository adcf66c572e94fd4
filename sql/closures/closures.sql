-- One row is one frequent closed itemset: its first generator, and the other items in no order.
-- It is maximal when it is frequent with no item outside it.
{% import "lib/bits.sql" as bits %}
WITH firsts AS MATERIALIZED (
    SELECT id, n_extensions FROM {{ work("classes") }} WHERE closed_id = id
),
implied AS (
    SELECT id, list(item) AS implied
    FROM ({{ bits.items_of("%s SEMI JOIN firsts USING (id)" % work("widened"), "(closure & ~members)") }})
    GROUP BY id
),
universal AS (
    SELECT segment, list(code) AS universal FROM {{ work("items") }} WHERE is_universal GROUP BY segment
)
SELECT
    id, segment, support_count,
    items AS generator,
    list_concat(items, implied, universal) AS items,
    n_extensions = len(generators.items) + coalesce(len(implied), 0) AS is_maximal
FROM {{ work("generators") }} AS generators
JOIN firsts USING (id)
LEFT JOIN implied USING (id)
LEFT JOIN universal USING (segment)
