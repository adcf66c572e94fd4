-- The count of each union of two sides, from their covers. One that never occurs may get no row.
-- A union with an infrequent item only has to be told from zero, and a few blocks settle most.
{% import "lib/bits.sql" as bits %}
WITH witnessed AS MATERIALIZED (
    SELECT DISTINCT unions.id
    FROM {{ work("unions") }} AS unions
    JOIN (
        FROM {{ work("side_covers", part) }}
        WHERE block // 64 % 16 = 0 AND id IN (SELECT code FROM {{ work("items") }} WHERE NOT is_frequent)
    ) AS a ON a.id = unions.right_id
    JOIN (FROM {{ work("side_covers", part) }} WHERE block // 64 % 16 = 0) AS b
        ON {{ bits.same_block("b", "unions.left_id", "a") }}
    WHERE {{ bits.overlap("a", "b") }}
)
SELECT unions.id, {{ bits.shared_count("a", "b") }} AS support_count
FROM (FROM {{ work("unions") }} ANTI JOIN witnessed USING (id)) AS unions
JOIN {{ work("side_covers", part) }} AS a ON a.id = unions.right_id
JOIN {{ work("side_covers", part) }} AS b ON {{ bits.same_block("b", "unions.left_id", "a") }}
GROUP BY unions.id
UNION ALL
SELECT id, 1 FROM witnessed
