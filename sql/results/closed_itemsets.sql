-- Each frequent closed itemset.
{% import "lib/results.sql" as results %}
SELECT
    {{ results.segment_columns(source) }}itemset,
    support_count,
    support_count::DOUBLE / n AS support,
    is_maximal
FROM {{ work("named_closures") }}
JOIN {{ work("segments") }} AS segments USING (segment)
