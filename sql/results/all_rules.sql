{% import "lib/measures.sql" as measures %}
{% import "lib/results.sql" as results %}
{% call measures.with_measures() %}
SELECT
    {{ results.named(source.segment_columns, "a") }}counts.in_shortlist AS in_shortlist,
    {{ results.rule_columns("a", "c", "FALSE", "counts.is_negative", "counts.basis") }},
    counts.n AS n, counts.p AS p, counts.q AS q, counts.r AS r
FROM {{ schema }}._rule_counts AS counts
JOIN {{ schema }}._sides AS a ON a.side_id = counts.antecedent_id
JOIN {{ schema }}._sides AS c ON c.side_id = counts.consequent_id
{% endcall %}
