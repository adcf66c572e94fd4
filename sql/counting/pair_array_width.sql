-- The side of a square array with a cell for each pair of searched items, if counting in one beats
-- a hash table: it must be small, and the baskets must hold several pairs for each cell.
SELECT CASE WHEN width <= 2800 AND pairs > 3.0 * width * width THEN width END
FROM (SELECT max(id) + 1 AS width FROM {{ work("kept", 1) }}),
    (SELECT sum(pow(len(items), 2)) / 2 AS pairs FROM {{ work("baskets", part) }})
