-- The count of each consequent, without the transactions: from the empty set, follow the extension
-- for each of its items. Where the walk ends on the consequent itself, that generator is its side.
-- After max_generator_length a walk can run out of extensions, and then gives no row.
{% import "lib/itemsets.sql" as itemsets %}
WITH RECURSIVE extensions AS MATERIALIZED (
    FROM {{ itemsets.all_levels(work, "extensions", levels) }}
),
walk AS (
    SELECT id, searched, len(items) AS size, -segment AS generator, 0::BIGINT AS support_count, 0 AS done
    FROM {{ work("consequents") }}
    UNION ALL
    SELECT walk.id, searched, size, step.target, step.support_count, done + 1
    FROM walk
    JOIN extensions AS step ON step.id = walk.generator AND step.item = searched[done + 1]
)
SELECT walk.id, coalesce(side.id, walk.id) AS side_id, walk.support_count
FROM walk
LEFT JOIN {{ work("sides") }} AS side ON side.id = walk.generator AND side.size = walk.size
WHERE done = len(searched)
