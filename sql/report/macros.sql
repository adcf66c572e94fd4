{# Joins a row that has the segment columns to `segments`: its number and its n. #}
{% macro join_segments(table, segment_columns) -%}
JOIN ({{ caller() }}) AS segments ON TRUE
{% for name in segment_columns %}
    AND {{ table }}.{{ name | identifier }} IS NOT DISTINCT FROM segments.key_{{ loop.index }}
{% endfor %}
{%- endmacro %}
