-- Level 2. Only the frequent pairs are listed: the others can be quadratically many.
SELECT
    0 AS id,
    a.segment,
    pair.item_1,
    pair.item_2,
    pair.item_2 AS without_1,
    pair.item_1 AS without_2,
    least(a.support_count, b.support_count) AS subset_count,
    a.min_count,
    pair.support_count
FROM {{ work("pair_counts") }} AS pair
JOIN {{ work("kept", 1) }} AS a ON a.id = pair.item_1
JOIN {{ work("kept", 1) }} AS b ON b.id = pair.item_2
WHERE pair.support_count >= a.min_count
    AND pair.support_count >= (SELECT min(min_count) FROM {{ work("segments") }})
