{# No rules were asked for. A view with the right columns is far quicker to create than the real one. #}
{% import "lib/results.sql" as results %}
SELECT
    {{ results.named(source.segment_columns) }}FALSE AS in_shortlist,
    antecedent_key AS rule_id, text AS rule, text AS basis, items AS antecedent, items AS consequent,
    FALSE AS antecedent_negated, FALSE AS consequent_negated, items AS itemset,
{% for name in numbers %}
    0::{{ "BIGINT" if name.endswith("_count") else "DOUBLE" }} AS {{ name }}{{ "," if not loop.last }}
{% endfor %}
FROM {{ schema }}._sides
