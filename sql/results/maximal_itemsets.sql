{% import "lib/results.sql" as results %}
SELECT {{ results.named(source.segment_columns) }}itemset AS itemset, support_count AS support_count, support AS support
FROM {{ schema }}.closed_itemsets
WHERE is_maximal
