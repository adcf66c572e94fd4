-- Lower bounds, with nothing expanded: a family has at least the members that grow from one seed.
-- The sum of binomials stops early, where it is past any limit anyway.
WITH families AS MATERIALIZED (
    SELECT family, max(list_sum([
        exp(least(300, lgamma(free + 1) - lgamma(taken + 1) - lgamma(free - taken + 1)))
        FOR taken IN range(least(room, free, 200) + 1)
    ])) AS size
    FROM (SELECT family, room, len(pool) - len(codes) AS free FROM {{ work("live_seeds") }})
    GROUP BY family
)
SELECT
    coalesce(sum(size), 0) AS sides,
    (SELECT max(len(codes)) FROM {{ work("live_seeds") }}) AS longest_seed
FROM families
