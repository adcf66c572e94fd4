-- The distinct unions among the pairs, each with one pair that makes it.
SELECT
    row_number() OVER ()::INTEGER AS id,
    segment, head, tail,
    (pair >> 32)::INTEGER AS left_id,
    (pair & 4294967295)::INTEGER AS right_id
FROM (
    SELECT segment, head, tail, min(left_id::BIGINT * 4294967296 + right_id) AS pair
    FROM {{ work("pairs") }}
    WHERE NOT is_counted
    GROUP BY ALL
)
