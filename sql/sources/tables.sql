{# One row for each table and view that a user could name. #}
SELECT
    database_name AS catalog,
    schema_name AS schema,
    table_name AS name,
    true AS is_table,
    coalesce(sql ILIKE '%COLLATE%', true) AS may_be_collated
FROM duckdb_tables()
UNION ALL
SELECT database_name, schema_name, view_name, false, true
FROM duckdb_views()
WHERE NOT internal
