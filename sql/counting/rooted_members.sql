-- One row for each item but the root in each row of a table of (id, root, items). `pair` numbers
-- the distinct pairs of a root and an item.
SELECT id, size, root, item, dense_rank() OVER (ORDER BY root ASC, item ASC)::INTEGER AS pair
FROM (
    SELECT id, root, len(items) - list_contains(items, root)::INTEGER AS size, unnest(items) AS item
    FROM {{ work(itemsets) }}
)
WHERE item <> root
