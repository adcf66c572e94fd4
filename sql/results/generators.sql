-- Each frequent generator with its closure.
{% import "lib/results.sql" as results %}
SELECT
    {{ results.segment_columns(source) }}generator,
    coalesce(longer_closure, generator) AS closure,
    support_count,
    support_count::DOUBLE / n AS support
FROM (
    SELECT
        segment,
        support_count,
        {{ results.decoded("items") }} AS generator,
        {{ results.decoded("CASE WHEN len(closure) > len(items) THEN closure END") }} AS longer_closure
    FROM {{ work("generators") }}
    CROSS JOIN {{ work("names") }} AS names
)
JOIN {{ work("segments") }} AS segments USING (segment)
