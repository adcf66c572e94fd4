-- How many pairs of classes the next step would look at.
SELECT coalesce(sum(size), 0) AS size
FROM {{ work("reach") }}
JOIN (SELECT via, count(*) AS size FROM {{ work("partners") }} GROUP BY via) USING (via)
