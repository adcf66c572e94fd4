{# The rows of results/objects.sql, back from the variable that holds them. #}
{% macro objects(found) -%}
(SELECT unnest(found) FROM (SELECT unnest({{ found }}) AS found))
{%- endmacro %}

{# Raises the error of a run that failed. Messages name an option in backticks; here it is a flag. #}
{% macro failure(variable) -%}
error(CASE
    WHEN coalesce(starts_with({{ variable("state") }}, 'passed check'), TRUE)
    THEN 'A step failed: the first error above gives the cause.'
    ELSE array_to_string(list_transform(string_split({{ variable("state") }}, '`'), lambda part, i: CASE
        WHEN i % 2 = 1 THEN part
        ELSE '--' || replace(split_part(part, '=', 1), '_', '-')
            || rtrim(' ' || trim(regexp_extract(part, '=(.*)', 1), '"'))
    END), '')
END || ' Nothing was published.')
{%- endmacro %}

{# Identifies the table `run`, if there is one. It tells a new result from the previous one. #}
{% macro run_table(catalog, name) -%}
(
    SELECT max(table_oid) FROM duckdb_tables()
    WHERE lower(database_name) = lower({{ catalog }}) AND lower(schema_name) = lower({{ name | literal }}) AND table_name = 'run'
)
{%- endmacro %}
