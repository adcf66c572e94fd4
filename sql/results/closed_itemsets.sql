-- Each frequent closed itemset, from the generator whose id it goes by.
{% import "lib/results.sql" as results %}
SELECT
    {{ results.segment_columns(source) }}{{ results.decoded("closure") }} AS itemset,
    support_count,
    support_count::DOUBLE / n AS support,
    is_maximal
FROM {{ work("generators") }}
JOIN {{ work("segments") }} AS segments USING (segment)
CROSS JOIN {{ work("names") }} AS names
WHERE id IN (SELECT closed_id FROM {{ work("classes") }})
