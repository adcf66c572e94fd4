-- One row: the source's transactions, and the distinct items that they hold in all.
SELECT
    (SELECT sum(n) FROM {{ work("segments") }}) AS n_transactions,
    (SELECT coalesce(sum(support_count), 0) FROM {{ work("items") }}) AS n_rows
