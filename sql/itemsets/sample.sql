-- One in {{ stride }} of a level's candidates, picked by their items so that every run picks alike.
{% import "lib/itemsets.sql" as itemsets %}
SELECT id, [{{ itemsets.columns("item", level) }}] AS items, subset_count, min_count
FROM {{ work("candidates", level) }}
WHERE hash(concat_ws(',', {{ itemsets.columns("item", level) }})) % {{ stride }} = 0
