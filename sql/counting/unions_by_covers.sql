-- The count of each union of two sides, from their covers. One that never occurs may get no row.
-- A union with an infrequent item only has to be told from zero, and a few blocks settle most.
-- Runs as written: the joins are in their best order.
{% import "lib/bits.sql" as bits with context %}
{% import "lib/covers.sql" as covers with context %}
{% import "lib/itemsets.sql" as itemsets %}
WITH rare_unions AS MATERIALIZED (
    SELECT id, left_id, right_id
    FROM {{ work("unions") }}
    WHERE right_id IN (SELECT code FROM {{ work("items") }} WHERE NOT is_frequent)
),
few_blocks AS MATERIALIZED (
    FROM {{ work("side_covers", part) }} WHERE block // 64 % 16 = 0
),
witnessed AS MATERIALIZED (
    SELECT DISTINCT unions.id
    FROM rare_unions AS unions
    JOIN few_blocks AS a ON a.id = unions.right_id
    -- As one key, or the optimizer would first join the two small sets of covers by block alone.
    JOIN few_blocks AS b ON {{ itemsets.key("b.id", "b.block") }} = {{ itemsets.key("unions.left_id", "a.block") }}
    WHERE {{ bits.overlap("a", "b") }}
)
{% set streamed = sliced("side_covers", part) if width > bits.NARROW else none %}
{{ covers.union_counts("(FROM %s ANTI JOIN witnessed USING (id))" % work("unions"), work("side_covers", part), streamed) }}
UNION ALL
SELECT id, 1 FROM witnessed
