-- The level's infrequent candidates. The search lists no infrequent pair, so they are listed here.
{% import "lib/itemsets.sql" as itemsets %}
{% if level == 2 %}
SELECT a.segment, [a.id, b.id] AS items, coalesce(pair.support_count, 0) AS support_count
FROM {{ work("kept", 1) }} AS a
JOIN {{ work("kept", 1) }} AS b ON b.segment = a.segment AND b.id < a.id
LEFT JOIN {{ work("pair_counts") }} AS pair ON pair.item_1 = a.id AND pair.item_2 = b.id
WHERE coalesce(pair.support_count, 0) < a.min_count
{% else %}
SELECT segment, [{{ itemsets.columns("item", level) }}] AS items, support_count
FROM {{ work("counted", level) }}
WHERE support_count < min_count
{% if level == 1 %}
    -- With too few transactions, the empty set is the one minimal infrequent set.
    AND subset_count >= min_count
{% endif %}
{% endif %}
