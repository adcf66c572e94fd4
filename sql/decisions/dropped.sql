-- One row: what reading left out without being asked for each row.
SELECT
    (SELECT count(*) FROM {{ source.rows }} WHERE transaction_id IS NULL) AS without_key,
    (SELECT sum(n_oversize) FROM {{ work("segments") }}) AS oversize
