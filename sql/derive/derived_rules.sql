{% import "lib/measures.sql" as measures %}
{% import "lib/results.sql" as results %}
{% call measures.with_measures() %}
SELECT
    {{ results.named(segment_columns, "a") }}
    {{- results.rule_columns("a", "c", "counts.antecedent_negated", "counts.consequent_negated", "counts.basis") }},
    counts.n AS n, counts.p AS p, counts.q AS q, counts.r AS r
FROM {{ schema }}._derived_counts AS counts
JOIN {{ schema }}._derived_sides AS a ON a.side_id = counts.antecedent_id
JOIN {{ schema }}._derived_sides AS c ON c.side_id = counts.consequent_id
{% endcall %}
