-- Level 1. One row is one item that occurs, in the form of every level's counted candidates.
SELECT
    code AS id,
    segment,
    code AS item_1,
    -segment AS without_1,
    n AS subset_count,
    min_count,
    support_count
FROM {{ work("items") }}
JOIN {{ work("segments") }} USING (segment)
WHERE support_count > 0
