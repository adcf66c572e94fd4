-- The rows of an Arrow table, in the types that they had when they left DuckDB.
SELECT
{% for name, type in columns.items() %}
    {{ name | identifier }}::{{ type }} AS {{ name | identifier }}{{ "," if not loop.last }}
{% endfor %}
FROM {{ rows }}
