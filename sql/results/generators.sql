-- Each frequent generator with its closure.
{% import "lib/results.sql" as results %}
SELECT
    {{ results.segment_columns(source) }}{{ results.decoded("items") }} AS generator,
    {{ results.decoded("closure") }} AS closure,
    support_count,
    support_count::DOUBLE / n AS support
FROM {{ work("generators") }}
JOIN {{ work("segments") }} AS segments USING (segment)
CROSS JOIN {{ work("names") }} AS names
