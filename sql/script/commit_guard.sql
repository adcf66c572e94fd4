{% from "script/macros.sql" import run_table %}
CASE
    WHEN {{ variable("state") }} = {{ passed }} THEN {{ run_table(catalog, name) }}
    ELSE error('Rolling back.')
END
