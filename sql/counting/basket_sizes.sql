-- How many transactions have each size and number of rows. The size is NULL for those over
-- max_basket_size.
SELECT segment, len(items) AS size, n_rows, count(*) AS support_count
FROM {{ work("baskets", part) }}
GROUP BY ALL
