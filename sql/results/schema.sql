-- A row if the result's schema exists.
SELECT schema_name
FROM duckdb_schemas()
WHERE database_name = {{ catalog | literal }} AND lower(schema_name) = lower({{ name | literal }})
