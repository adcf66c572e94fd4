-- Each set of the representation and of its border.
{% import "lib/results.sql" as results %}
SELECT {{ results.segment_columns(source) }}{{ results.decoded("items") }} AS itemset, support_count, in_border
FROM {{ work("condensed") }}
JOIN {{ work("segments") }} AS segments USING (segment)
CROSS JOIN {{ work("names") }} AS names
