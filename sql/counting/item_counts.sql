-- How many transactions hold each item.
SELECT code, count(*) AS support_count
FROM (SELECT unnest(items) AS code FROM {{ sliced("baskets", part) }})
GROUP BY code
