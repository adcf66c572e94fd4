-- The closed itemsets that are maximal.
{% import "lib/results.sql" as results %}
SELECT {{ results.segment_columns(source) }}itemset, support_count, support_count::DOUBLE / n AS support
FROM (
    SELECT segment, {{ results.decoded("items") }} AS itemset, support_count
    FROM {{ work("condensed") }}
    CROSS JOIN {{ work("names") }} AS names
    WHERE is_maximal
)
JOIN {{ work("segments") }} AS segments USING (segment)
