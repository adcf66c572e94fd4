-- The size of the longest stored set.
SELECT coalesce(max(len(items)), 0) AS size FROM {{ work("known") }}
