{% import "lib/results.sql" as results %}
{% for side in ["antecedent", "consequent"] %}
{{ "UNION ALL" if not loop.first }}
SELECT
    {{ results.named(source.segment_columns) }}rule_id AS rule_id,
    '{{ side }}' AS side,
    unnest({{ side }}) AS item,
    {{ side }}_negated AS negated
FROM {{ schema }}._all_rules
{% endfor %}
