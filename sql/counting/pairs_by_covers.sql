-- The count of each pair of items that occur together, from their covers.
{% import "lib/bits.sql" as bits %}
SELECT a.id AS item_1, b.id AS item_2, {{ bits.shared_count("a", "b") }} AS support_count
FROM {{ work("item_covers", part) }} AS a
JOIN {{ work("item_covers", part) }} AS b ON b.segment = a.segment AND b.block = a.block AND b.id < a.id
WHERE {{ bits.overlap("a", "b") }}
GROUP BY ALL
