-- The count of each union of two itemsets, by listing the pairs within reach in every basket.
-- One that never occurs gets no row.
WITH together AS (
    SELECT a.rank AS first_rank, b.rank AS second_rank, count(*) AS support_count
    FROM {{ work("side_occurrences", part) }} AS b
    JOIN (FROM {{ work("side_occurrences", part) }} WHERE reach IS NOT NULL) AS a
        ON a.basket = b.basket AND b.rank > a.rank AND b.rank <= a.reach
    GROUP BY ALL
)
SELECT unions.id, together.support_count
FROM {{ work("unions") }} AS unions
JOIN {{ work("union_tree") }} AS a ON a.id = unions.left_id
JOIN {{ work("union_tree") }} AS b ON b.id = unions.right_id
JOIN together ON first_rank = least(a.rank, b.rank) AND second_rank = greatest(a.rank, b.rank)
