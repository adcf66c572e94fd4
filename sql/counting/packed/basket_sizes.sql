-- How many transactions have each size and number of rows. The size is NULL for those over
-- max_basket_size.
SELECT segment, size, n_rows, sum(copies)::BIGINT AS support_count
FROM {{ work("packed", part) }}
GROUP BY ALL
