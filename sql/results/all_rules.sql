{% import "lib/measures.sql" as measures %}
{% import "lib/results.sql" as results %}
{% call measures.with_measures() %}
SELECT
    {{ results.named(source.segment_columns, "a") }}counts.in_shortlist AS in_shortlist,
    {{ results.rule_columns("a", "c", "FALSE", "counts.is_negative", "counts.basis") }},
    counts.n AS n, counts.p AS p, counts.q AS q, counts.r AS r
FROM {{ results.with_sides(schema ~ "._rule_counts", schema ~ "._sides") }}
{% endcall %}
