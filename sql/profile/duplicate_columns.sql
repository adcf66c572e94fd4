-- Each column whose value follows from another's in at least 99% of that one's rows. Two columns
-- that follow from each other are listed once.
WITH columns AS (
    SELECT source_column, sum(support_count) AS total FROM {{ work("items") }} GROUP BY source_column
),
follows AS (
    SELECT source_column AS leader, implied_column AS follower
    FROM {{ work("profile_implied") }}
    JOIN columns USING (source_column)
    GROUP BY source_column, implied_column, total
    HAVING sum(support_count) >= greatest(0.99 * total, {{ least_evidence }})
        AND count(DISTINCT implied) > 1
        -- Values seen once or twice, as an id's are, fix every other column.
        AND avg(support_count) >= 5
)
FROM follows
WHERE leader < follower OR NOT EXISTS (
    FROM follows AS back WHERE back.leader = follows.follower AND back.follower = follows.leader
)
ORDER BY leader ASC, follower ASC
