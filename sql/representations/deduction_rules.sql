-- Each rule of each border set. A kind without a border gets the columns and no rows.
{% import "lib/results.sql" as results %}
{% macro texts(codes) -%}
list_transform({{ results.ranks(codes) }}, lambda position: names.text_by_rank[position])
{%- endmacro %}
WITH rules AS (
{% if kind.has_border %}
    FROM {{ work("deductions") }}
{% else %}
    SELECT segment, items, items AS antecedent, items AS consequent, support_count AS antecedent_count, 0::BIGINT AS exceptions
    FROM {{ work("condensed") }}
    LIMIT 0
{% endif %}
)
SELECT {{ results.segment_columns(source) }}named.* EXCLUDE (segment)
FROM (
    SELECT
        segment,
        {{ results.decoded("rules.items") }} AS itemset,
        -- DuckDB 1.4 makes NULL of an empty list.
        coalesce({{ results.side_text(texts("rules.antecedent")) }}, '{}') || ' -> '
            || array_to_string({{ texts("rules.consequent") }}, ' or ') AS rule,
        {{ results.decoded("rules.antecedent") }} AS antecedent,
        {{ results.decoded("rules.consequent") }} AS consequent,
        antecedent_count,
        exceptions,
        (antecedent_count - exceptions)::DOUBLE / antecedent_count AS confidence
    FROM rules
    CROSS JOIN {{ work("names") }} AS names
) AS named
JOIN {{ work("segments") }} AS segments ON segments.segment = named.segment
