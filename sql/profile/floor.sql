-- The segments, with the lowest count that the preview tries: 2, or 0.01% of large data.
SELECT * REPLACE (greatest(2, (n + 9999) // 10000) AS min_count) FROM {{ work("segments") }}
