-- The size of a triangular array with a cell for each pair of searched items, if counting in one
-- beats a hash table: it must be small, and the baskets must hold several pairs for each cell.
SELECT CASE WHEN cells < 8000000 AND pairs > 4 * cells THEN cells END
FROM (SELECT max(id)::BIGINT * (max(id) + 1) // 2 + 1 AS cells FROM {{ work("kept", 1) }}),
    (SELECT sum(pow(len(items), 2)) / 2 AS pairs FROM {{ work("baskets", part) }})
