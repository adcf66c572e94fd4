{# One row for each known item that one of the user's patterns names. #}
{% from "sources/macros.sql" import names %}
SELECT DISTINCT known.item
FROM {{ known }} AS known
SEMI JOIN unnest({{ patterns | literal }}::VARCHAR[]) AS patterns (pattern)
    ON {{ names('pattern', 'known.item') }}
