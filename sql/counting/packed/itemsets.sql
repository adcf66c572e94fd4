-- The count of each listed itemset of searched items. One that never occurs gets no row.
{% import "lib/bits.sql" as bits %}
{% import "lib/covers.sql" as covers %}
SELECT id, {{ bits.shared_count("cover", "cover") }} AS support_count
FROM ({{ covers.of_itemsets(work(itemsets), work("item_covers", part)) }}) AS cover
GROUP BY id
