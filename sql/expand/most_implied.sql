-- The most items that one itemset of the level below is seen to imply. It is frequent with any
-- subset of them, which shows an explosion long before the levels reach it.
SELECT coalesce(max(size), 0) AS size
FROM (
    SELECT count(*) AS size
    FROM {{ work("kept", level) }} AS own
    JOIN {{ work("kept", level - 1) }} AS prefix ON prefix.id = own.without_{{ level }}
    WHERE own.lower_bound = prefix.support_count
    GROUP BY prefix.id
)
