{% import "lib/measures.sql" as measures %}
{% import "lib/results.sql" as results %}
{% call measures.with_measures() %}
SELECT
    {{ results.named(segment_columns, "a") }}
    {{- results.rule_columns("a", "c", "counts.antecedent_negated", "counts.consequent_negated", "counts.basis") }},
    counts.n AS n, counts.p AS p, counts.q AS q, counts.r AS r
FROM {{ results.with_sides(schema ~ "._derived_counts", schema ~ "._derived_sides") }}
{% endcall %}
