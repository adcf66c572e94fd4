-- A row if no table or view has the source's name, or if a column is missing from it.
WITH known AS (SELECT column_name FROM duckdb_columns() WHERE lower(table_name) = lower({{ table | literal }}))
SELECT CASE
    WHEN NOT EXISTS (FROM known) THEN format('There is no table or view {}. Check its name.', {{ table | literal }})
    ELSE format(
        '{} has no column {}. It has {}.',
        {{ table | literal }}, name, (SELECT string_agg(DISTINCT column_name, ', ' ORDER BY column_name ASC) FROM known)
    )
END AS message
FROM unnest({{ columns | literal }}::VARCHAR[]) AS named (name)
WHERE lower(name) NOT IN (SELECT lower(column_name) FROM known)
