-- One row is one frequent generator, the empty one included.
{% import "lib/itemsets.sql" as itemsets %}
SELECT -segment AS id, segment, n AS support_count, []::INTEGER[] AS items, []::INTEGER[] AS subsets
FROM {{ work("segments") }}
WHERE n >= min_count
{% for level in levels %}
UNION ALL
SELECT id, segment, support_count, [{{ itemsets.columns("item", level) }}], [{{ itemsets.columns("without", level) }}]
FROM {{ work("kept", level) }}
{% endfor %}
