-- The prefix tree of some coded itemsets: one row is one prefix, with the itemset_id of the itemset
-- that ends there, if one does. A code belongs to one segment, and so does a prefix.
WITH nodes AS MATERIALIZED (
    SELECT row_number() OVER ()::INTEGER AS id, *
    FROM (
        SELECT
            segment,
            items[:size] AS items,
            min(CASE WHEN size = len(items) THEN itemset_id END) AS itemset_id,
            bool_or(size < len(items)) AS has_children
        FROM (SELECT *, generate_subscripts(items, 1) AS size FROM {{ work(itemsets) }})
        GROUP BY 1, 2
    )
)
SELECT node.*, coalesce(above.id, -node.segment) AS parent, node.items[-1] AS item
FROM nodes AS node
LEFT JOIN nodes AS above ON above.items = node.items[:-2]
