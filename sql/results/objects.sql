-- The tables, views and macros in the result's schema, and whether a run of ours made each.
-- The newest come first, so that they can be dropped in this order where DuckDB tracks what reads what.
{% macro where() -%}
lower(database_name) = lower({{ catalog }}) AND lower(schema_name) = lower({{ name | literal }})
{%- endmacro %}
SELECT name, kind, coalesce(ends_with(comment, {{ mark | literal }}), FALSE) AS is_ours
FROM (
    SELECT table_name AS name, 'TABLE' AS kind, comment, table_oid AS oid FROM duckdb_tables() WHERE {{ where() }}
    UNION ALL
    SELECT view_name, 'VIEW', comment, view_oid FROM duckdb_views() WHERE {{ where() }}
{% if with_macros %}
    UNION ALL
    SELECT function_name, CASE function_type WHEN 'macro' THEN 'MACRO' ELSE 'MACRO TABLE' END, comment, function_oid
    FROM duckdb_functions() WHERE {{ where() }}
{% endif %}
)
GROUP BY ALL
ORDER BY max(oid) DESC
