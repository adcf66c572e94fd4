-- How an array can spare a hash table of all pairs. `cells` is the size of one with a cell for each
-- pair of searched items: it must be small, and the baskets must hold several pairs for each cell.
-- Failing that, `buckets` is the size of one whose shared cells would mostly stay infrequent.
SELECT
    4 * pairs / least_count AS shared,
    CASE WHEN triangle < 8000000 AND pairs > 4 * triangle THEN triangle END AS cells,
    CASE WHEN cells IS NULL AND pairs > 4000000 AND triangle < 1000000000
        AND shared < least(8000000, triangle / 2) THEN shared::BIGINT | 1 END AS buckets
FROM (SELECT max(id)::BIGINT * (max(id) + 1) // 2 + 1 AS triangle, min(min_count) AS least_count FROM {{ work("kept", 1) }}),
    (SELECT sum(pow(len(items), 2)) / 2 AS pairs FROM {{ work("baskets", part) }})
