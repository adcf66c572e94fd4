-- Joins two kept itemsets with the same prefix, if every other subset of their union was kept too.
-- The subset that lacks item i is found from integers alone: its prefix is a's own subset without
-- item i, and its last item is b's. subset_count is the lowest count among the subsets.
-- base_id names the cover that stands for the last item. The id is not a row number, which would
-- keep the LIMIT from stopping the joins.
-- Runs as written: the joins are in their best order.
{% import "lib/itemsets.sql" as itemsets %}
{% set below = level - 1 %}
{% set others = range(1, below) %}
SELECT
    {{ itemsets.key("a.id", "b.id") }} AS id,
    a.segment,
    {{ itemsets.columns("item", below, "a") }},
    b.item_{{ below }} AS item_{{ level }},
{% for i in others %}
    s{{ i }}.id AS without_{{ i }},
{% endfor %}
    b.id AS without_{{ below }},
    a.id AS without_{{ level }},
    {{ "CASE WHEN %s THEN b.item_2 ELSE b.id END" % is_dense if level == 3 else "b.base_id" }} AS base_id,
    least(a.support_count, b.support_count{% for i in others %}, s{{ i }}.support_count{% endfor %}) AS subset_count,
    a.min_count
FROM {{ work("kept", below) }} AS a
JOIN {{ work("kept", below) }} AS b
    ON b.without_{{ below }} = a.without_{{ below }} AND b.item_{{ below }} < a.item_{{ below }}
{% for i in others %}
JOIN {{ work("kept", below) }} AS s{{ i }}
    ON {{ itemsets.key("s%d.without_%d" % (i, below), "s%d.item_%d" % (i, below)) }}
        = {{ itemsets.key("a.without_%d" % i, "b.item_%d" % below) }}
{% endfor %}
LIMIT {{ limit + 1 }}
