-- One row for each itemset of the union tree in each basket that holds it.
{% import "lib/baskets.sql" as baskets %}
{% import "lib/itemsets.sql" as itemsets %}
{% set rows = sliced("baskets", part, columns="rowid AS owner, segment, items") %}
{% if stride > 1 %}
{% set rows = "(FROM %s WHERE hash(owner) %% %d = 0)" % (rows, stride) %}
{% endif %}
WITH RECURSIVE numbered AS (
    FROM {{ baskets.projected(work, rows, {"items": "code IN (SELECT item FROM %s)" % work("union_tree")}) }}
    WHERE len(items) > 1
),
{{ itemsets.held("numbered", work("union_tree")) }}
SELECT owner AS basket, id
FROM held
WHERE id > 0
