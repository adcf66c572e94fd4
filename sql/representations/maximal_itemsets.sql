-- The closed itemsets that are maximal.
{% import "lib/results.sql" as results %}
SELECT
    {{ results.segment_columns(source) }}{{ results.decoded("items") }} AS itemset,
    support_count,
    support_count::DOUBLE / n AS support
FROM {{ work("condensed") }}
JOIN {{ work("segments") }} AS segments USING (segment)
CROSS JOIN {{ work("names") }} AS names
WHERE is_maximal
