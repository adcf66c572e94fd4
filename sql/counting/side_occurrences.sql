-- One row for each itemset of the union tree in each basket that holds it.
{% import "lib/baskets.sql" as baskets %}
{% import "lib/itemsets.sql" as itemsets %}
WITH RECURSIVE numbered AS (
    FROM {{ baskets.projected(work, sliced("baskets", part, columns="rowid::INTEGER AS owner, segment, items"), {"items": "code IN (SELECT item FROM %s)" % work("union_tree")}) }}
    WHERE len(items) > 1
),
{{ itemsets.held("numbered", work("union_tree")) }}
SELECT owner AS basket, id
FROM held
WHERE id > 0
