-- The items that members of each family can take on.
SELECT family, unnest(any_value(pool)) AS code
FROM {{ work("live_seeds") }}
WHERE room > 0 AND len(pool) > len(codes)
GROUP BY family
