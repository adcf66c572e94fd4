-- A row if the baskets do not hold exactly the rows that the dictionary of items was made from.
SELECT 'The source changed while it was read. Run again.' AS message
WHERE (SELECT coalesce(sum(n_rows * support_count), 0) FROM {{ work("basket_sizes") }})
    <> (SELECT coalesce(sum(n_rows), 0) FROM {{ work("codes") }})
