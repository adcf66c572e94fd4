-- One row for each item of each of some itemsets (id, root, items), but for the root if there are
-- others. `pair` numbers the distinct pairs of a root and an item.
SELECT id, greatest(size, 1) AS size, root, item, dense_rank() OVER (ORDER BY root ASC, item ASC)::INTEGER AS pair
FROM (
    SELECT id, root, len(items) - list_contains(items, root)::INTEGER AS size, unnest(items) AS item
    FROM {{ itemsets }}
)
WHERE item <> root OR size = 0
