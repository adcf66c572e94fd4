-- The size of the array for the counts of unions, if it is small enough to spare a hash table.
SELECT CASE WHEN max(row_start + last) < 8000000 THEN max(row_start + last) + 1 END AS cells
FROM {{ work("owners") }}
