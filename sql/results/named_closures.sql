-- Each closed itemset and its first generator, as sorted lists of items.
{% import "lib/results.sql" as results %}
SELECT id, segment, support_count, is_maximal, generator, coalesce(longer, generator) AS itemset
FROM (
    SELECT
        id, segment, support_count, is_maximal,
        {{ results.decoded("closures.generator") }} AS generator,
        {{ results.decoded("CASE WHEN len(items) > len(closures.generator) THEN items END") }} AS longer
    FROM {{ sliced("closures") }} AS closures
    CROSS JOIN {{ work("names") }} AS names
)
