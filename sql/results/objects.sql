-- The tables, views and macros in the result's schema, and whether a run of ours made each.
{% macro where() -%}
lower(database_name) = lower({{ catalog }}) AND lower(schema_name) = lower({{ name | literal }})
{%- endmacro %}
SELECT DISTINCT name, kind, coalesce(ends_with(comment, {{ mark | literal }}), FALSE) AS is_ours
FROM (
    SELECT table_name AS name, 'TABLE' AS kind, comment FROM duckdb_tables() WHERE {{ where() }}
    UNION ALL
    SELECT view_name, 'VIEW', comment FROM duckdb_views() WHERE {{ where() }}
{% if with_macros %}
    UNION ALL
    SELECT function_name, CASE function_type WHEN 'macro' THEN 'MACRO' ELSE 'MACRO TABLE' END, comment
    FROM duckdb_functions() WHERE {{ where() }}
{% endif %}
)
