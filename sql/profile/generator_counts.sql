-- One row is a count that generators of a segment have, with how many have it. The search raised
-- its threshold to `reached`, and so has missed no generator from there up.
{% import "lib/itemsets.sql" as itemsets %}
SELECT segment, n, min_count AS reached, support_count, count(support_count) AS generators
FROM {{ work("raised", levels.stop) }}
LEFT JOIN {{ itemsets.all_levels(work, "kept", levels, "segment, support_count") }} USING (segment)
GROUP BY ALL
