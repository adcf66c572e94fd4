{% from "script/macros.sql" import failure %}
CASE WHEN {{ variable("state") }} = {{ passed }} THEN FALSE ELSE {{ failure(variable) }} END
