{# How many source rows `where` left out. #}
SELECT greatest(count({{ counted }}) - {{ kept }}, 0) FROM {{ rows }}
