-- Every item that occurs, commonest first.
{% import "lib/results.sql" as results %}
SELECT
    {{ results.segment_columns(source) }}item, label, source_column, support_count,
    support_count::DOUBLE / n AS support,
    is_frequent
FROM {{ work("items") }} AS items
JOIN {{ work("segments") }} AS segments USING (segment)
WHERE support_count > 0
ORDER BY items.segment ASC, support_count DESC, item ASC
