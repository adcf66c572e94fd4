{% from "script/macros.sql" import failure, run_table %}
SELECT unnest(coalesce({{ variable("summary") }}, {'schema': NULL}))
WHERE CASE
    WHEN {{ variable("run_table") }} = {{ run_table(catalog, name) }} THEN TRUE
    ELSE {{ failure(variable) }}
END
