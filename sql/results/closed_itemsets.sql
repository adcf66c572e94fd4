-- Each frequent closed itemset, from the generator whose id it goes by.
{% import "lib/results.sql" as results %}
SELECT
    {{ results.segment_columns(source) }}itemset,
    support_count,
    support_count::DOUBLE / n AS support,
    is_maximal
FROM (
    SELECT segment, support_count, is_maximal, {{ results.decoded("closure") }} AS itemset
    FROM {{ work("generators") }}
    CROSS JOIN {{ work("names") }} AS names
    WHERE id IN (SELECT closed_id FROM {{ work("classes") }})
)
JOIN {{ work("segments") }} AS segments USING (segment)
