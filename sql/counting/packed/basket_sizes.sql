-- How many transactions have each size. The size is NULL for those over max_basket_size.
SELECT segment, size, sum(copies)::BIGINT AS support_count
FROM {{ work("packed", part) }}
GROUP BY ALL
