-- The count of each union of two itemsets, from their covers. One that never occurs may get no row.
{% import "lib/bits.sql" as bits %}
SELECT unions.id, {{ bits.shared_count("a", "b") }} AS support_count
FROM {{ work("unions") }} AS unions
JOIN {{ work("side_covers", part) }} AS a ON a.id = unions.right_id
JOIN {{ work("side_covers", part) }} AS b ON b.id = unions.left_id AND b.block = a.block
GROUP BY unions.id
