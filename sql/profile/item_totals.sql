-- One row is an item, counted over all segments.
SELECT
    item,
    first(label ORDER BY items.support_count DESC, label ASC) AS label,
    min(source_column) AS source_column,
    sum(items.support_count) AS support_count,
    sum(items.support_count) / (SELECT sum(n) FROM {{ work("segments") }}) AS support
FROM {{ work("items") }} AS items
WHERE items.support_count > 0
GROUP BY item
