-- One row: the segments that only the source has, and those that only the result has, in words.
{% import "decisions/scope.sql" as scope %}
WITH mined AS (SELECT {{ scope.of(segment_columns, "run") }} AS scope FROM {{ stored("run") }} AS run),
given AS (SELECT scope FROM {{ work("scopes") }})
SELECT
{% for name, has, lacks in [("new", "given", "mined"), ("absent", "mined", "given")] %}
    (
        SELECT list(array_to_string([coalesce(part, 'NULL') FOR part IN scope], ', ') ORDER BY scope ASC)
        FROM (FROM {{ has }} EXCEPT FROM {{ lacks }})
    ) AS "{{ name }}",
{% endfor %}
