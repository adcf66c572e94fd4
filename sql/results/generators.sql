-- Each frequent generator with its closure.
{% import "lib/results.sql" as results %}
WITH later AS (
    SELECT closed_id, {{ results.decoded("items") }} AS generator
    FROM (
        SELECT closed_id, items
        FROM {{ work("generators") }}
        JOIN {{ work("classes") }} USING (id)
        WHERE closed_id <> id
    )
    CROSS JOIN {{ work("names") }} AS names
)
SELECT
    {{ results.segment_columns(source) }}generator,
    itemset AS closure,
    support_count,
    support_count::DOUBLE / n AS support
FROM (
    SELECT segment, generator, itemset, support_count FROM {{ work("named_closures") }}
    UNION ALL
    SELECT segment, later.generator, itemset, support_count
    FROM later
    JOIN {{ work("named_closures") }} ON id = closed_id
)
JOIN {{ work("segments") }} AS segments USING (segment)
