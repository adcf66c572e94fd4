-- A row if the infrequent pairs of frequent items, which can be quadratically many, pass the limit.
SELECT format(
    '{:,} pairs of frequent items are infrequent, over the limit of {:,} itemsets. Raise the '
        || 'threshold or `max_itemsets`, or use `kind="maximal"`, which tells the same in fewer sets.',
    n_pairs, {{ limit }}
) AS message
FROM (
    SELECT (sum(size * (size - 1) // 2) - (SELECT count(*) FROM {{ work("counted", 2) }}))::BIGINT AS n_pairs
    FROM (SELECT count(*) AS size FROM {{ work("kept", 1) }} GROUP BY segment)
)
WHERE n_pairs > {{ limit }}
