-- The attached databases.
SELECT database_name AS name, readonly AS is_read_only, database_name = current_database() AS is_current
FROM duckdb_databases()
WHERE NOT internal
