-- Each derived rule as integers, with its basis if it is in one.
{% import "derive/sets.sql" as sets with context %}
WITH expanded AS (
    SELECT
        antecedent_id, y.id AS consequent_id, antecedent_negated, consequent_negated, n, p, q, r,
        CASE WHEN NOT antecedent_negated THEN x.side_id END AS stored_antecedent,
        y.side_id AS stored_consequent
    FROM {{ work("halves") }} AS x
    JOIN {{ work("members") }} AS y ON y.family = x.consequents
    WHERE {{ sets.apart("x", "y") }}
)
SELECT expanded.* EXCLUDE (stored_antecedent, stored_consequent), basis
FROM expanded
LEFT JOIN {{ stored("_rule_counts") }} AS known
    ON known.antecedent_id = stored_antecedent
    AND known.consequent_id = stored_consequent
    AND known.is_negative = consequent_negated
