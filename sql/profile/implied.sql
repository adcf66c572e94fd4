-- One row is an item and another that is in all of its transactions, in every segment where the
-- search saw it. That leaves out items seen too seldom to tell, and those in every transaction.
WITH searched AS (
    SELECT code, item, source_column, items.support_count
    FROM {{ work("items") }} AS items
    WHERE code IN (SELECT id FROM {{ work("kept", 1) }})
),
exact AS (
    SELECT unnest([item_1, item_2]) AS leader, unnest([item_2, item_1]) AS follower, support_count
    FROM {{ work("counted", 2) }}
    WHERE support_count = subset_count
),
totals AS (SELECT item, sum(support_count) AS total FROM searched GROUP BY item)
SELECT
    a.item, a.source_column,
    b.item AS implied, b.source_column AS implied_column,
    total AS support_count
FROM exact
JOIN searched AS a ON a.code = leader AND a.support_count = exact.support_count
JOIN searched AS b ON b.code = follower
JOIN totals ON totals.item = a.item
GROUP BY a.item, a.source_column, b.item, b.source_column, total
HAVING sum(exact.support_count) = total
