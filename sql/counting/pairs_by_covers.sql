-- The count of each pair of items that occur together, from their covers.
{% import "lib/bits.sql" as bits with context %}
SELECT a.id AS item_1, b.id AS item_2, {{ bits.shared_count("a", "b") }} AS support_count
FROM {{ sliced("item_covers", part, least=2000) }} AS a
JOIN {{ work("item_covers", part) }} AS b ON b.segment = a.segment AND b.block = a.block AND b.id < a.id
GROUP BY ALL
HAVING support_count > 0
