-- The segments, with the lowest count that the preview tries: 2, or 0.01% of large data. A share
-- that suits a large segment comes to 1 in a small one, so segments and tiny data start there.
SELECT * REPLACE (
    greatest(CASE WHEN n < 100 OR (SELECT count(*) FROM {{ work("segments") }}) > 1 THEN 1 ELSE 2 END, (n + 9999) // 10000) AS min_count
)
FROM {{ work("segments") }}
