-- The attached databases, and whether each has the result's schema already.
SELECT
    database_name AS name,
    readonly AS is_read_only,
    database_name = current_database() AS is_current,
    database_name IN (
        SELECT database_name FROM duckdb_schemas() WHERE lower(schema_name) = lower({{ schema | literal }})
    ) AS has_schema
FROM duckdb_databases()
WHERE NOT internal
