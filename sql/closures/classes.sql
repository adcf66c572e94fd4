-- Links each generator to its closed itemset, which goes by the id of its first generator.
-- That one holds all the others, since its closure is complete.
{% import "lib/closures.sql" as closures %}
WITH generators AS (
    SELECT id, n_extensions FROM {{ work("signatures") }}
    UNION ALL
    SELECT -segment, count(item.id)::INTEGER
    FROM {{ work("segments") }} AS segments
    LEFT JOIN {{ work("kept", 1) }} AS item USING (segment)
    WHERE n >= segments.min_count
    GROUP BY segment
)
SELECT id, coalesce(first_holder, id) AS closed_id, n_extensions
FROM generators
LEFT JOIN (
    SELECT id, min(holder) AS first_holder
    FROM ({{ closures.holders(work("widened"), "k.id < g.id") }})
    GROUP BY id
) USING (id)
