-- One row is one bundle, with what its own items earned in the batch's baskets that hold them all.
{% import "lib/itemsets.sql" as itemsets %}
WITH RECURSIVE {{ itemsets.held(work("walked_baskets"), work("tree")) }},
members AS (
    SELECT id, unnest(items) AS code FROM {{ work("tree") }} WHERE itemset_id IS NOT NULL
),
earned AS (
    SELECT id, sum(value) AS value
    FROM held
    JOIN members USING (id)
    JOIN (SELECT owner, unnest(lines, recursive := TRUE) FROM {{ work("walked_baskets") }}) USING (owner, code)
    GROUP BY id
)
SELECT segment, itemset_id, value
FROM earned
JOIN {{ work("tree") }} USING (id)
