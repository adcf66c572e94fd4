-- How many transactions have each size. The size is NULL for those over max_basket_size.
SELECT segment, len(items) AS size, count(*) AS support_count
FROM {{ work("baskets", part) }}
GROUP BY ALL
