-- One row is one item of one segment, with its count.
-- An item in every transaction is universal: it is in every closure and in no generator.
SELECT
    code, segment, place, item, label, source_column,
    coalesce(counts.support_count, 0) AS support_count,
    coalesce(counts.support_count >= min_count, FALSE) AS is_frequent,
    coalesce(counts.support_count = n, FALSE) AS is_universal
FROM {{ work("codes") }}
LEFT JOIN {{ work("item_counts") }} AS counts USING (code)
LEFT JOIN {{ work("segments") }} USING (segment)
WHERE code IS NOT NULL
