-- The count of each listed itemset of searched items.
{% import "lib/covers.sql" as covers with context %}
{% call covers.counts() %}{{ covers.of_itemsets(work(itemsets), work("item_covers", part)) }}{% endcall %}
