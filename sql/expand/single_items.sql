-- The candidates of level 1: the frequent items.
SELECT * EXCLUDE (support_count)
FROM (
{% include "itemsets/counted_items.sql" %}

)
WHERE support_count >= min_count
