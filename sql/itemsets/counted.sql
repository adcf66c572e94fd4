-- Every candidate of the level with its count, whether frequent or not.
SELECT candidate.*, coalesce(counts.support_count, 0) AS support_count
FROM {{ work("candidates", level) }} AS candidate
LEFT JOIN {{ work("counts", level) }} AS counts USING (id)
