{# One table as a file. Rules come best first. #}
{% macro inert(text) -%}
CASE WHEN regexp_matches({{ text }}, {{ formula | literal }}) AND NOT regexp_full_match({{ text }}, {{ number | literal }})
    THEN '''' || {{ text }} ELSE {{ text }} END
{%- endmacro %}
{% macro finite(value) %}CASE WHEN isfinite({{ value }}) THEN {{ value }} END{% endmacro %}
COPY (
    SELECT
{% for column in columns %}
{% set value = "source." ~ (column.name | identifier) %}
{% if column.treatment == "inert" %}
        {{ inert(value ~ "::VARCHAR") }}
{%- elif column.treatment == "json" %}
        to_json({{ value }})::VARCHAR
{%- elif column.treatment == "text" %}
        {{ value }}::VARCHAR
{%- elif column.treatment == "finite" %}
        {{ finite(value) }}
{%- elif column.treatment == "finite_list" %}
        [{{ finite("element") }} FOR element IN {{ value }}]
{%- else %}
        {{ value }}
{%- endif %} AS {{ column.heading | identifier }}{{ "," if not loop.last }}
{% endfor %}
    FROM {{ stored(table) }} AS source
{% if is_ranked %}
    ORDER BY source.llr DESC, source.rule_id ASC
{% endif %}
) TO {{ path | literal }} ({{ settings }}, USE_TMP_FILE FALSE)
