-- A row if this session cannot take the result.
SELECT message
FROM (
    SELECT CASE
        WHEN txid_current() = {{ variable("transaction") }}
            THEN 'The script needs a transaction of its own, so yours is aborted. '
                || 'Roll it back, and run the script outside a transaction.'
        WHEN lower(coalesce(current_setting('default_collation'), '')) NOT IN ('', 'binary', 'c', 'posix')
            THEN 'The setting default_collation would merge different items. Run RESET default_collation first.'
        WHEN bool_or(lower(database_name) = lower({{ name | literal }}))
            OR list_contains({{ reserved | literal }}, lower({{ name | literal }}))
            THEN 'The schema has the name of a database, which makes its tables ambiguous. '
                || 'Choose another, such as `schema="mined"`.'
        WHEN NOT bool_or(is_target)
            THEN format('`schema` names the database {}, which is not attached. Attach it first.', {{ catalog }})
        WHEN bool_or(is_target AND readonly)
            THEN 'The database is read-only. Put the results elsewhere: run ATTACH ''results.duckdb'' '
                || 'AS results (READ_WRITE), and write the script with `schema="results.concise"`.'
    END AS message
    FROM (SELECT *, lower(database_name) = lower({{ catalog }}) AS is_target FROM duckdb_databases())
)
WHERE message IS NOT NULL
