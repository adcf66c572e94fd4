-- How many derived rules there are of each form.
SELECT antecedent_negated, consequent_negated, count(*) AS size
FROM {{ stored("_derived_counts") }}
GROUP BY ALL
