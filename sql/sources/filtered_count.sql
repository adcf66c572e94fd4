{# How many source rows `where` left out. #}
SELECT greatest(count(*) - {{ kept }}, 0) FROM {{ rows }}
