-- Each set of the representation and of its border.
{% import "lib/results.sql" as results %}
SELECT {{ results.segment_columns(source) }}itemset, support_count, in_border
FROM (
    SELECT segment, {{ results.decoded("items") }} AS itemset, support_count, in_border
    FROM {{ work("condensed") }}
    CROSS JOIN {{ work("names") }} AS names
)
JOIN {{ work("segments") }} AS segments USING (segment)
