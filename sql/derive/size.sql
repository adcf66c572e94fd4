-- The exact number of rules, for when the estimate is too near the limit to decide.
{% import "derive/sets.sql" as sets with context %}
SELECT count(*) AS rules
FROM {{ work("halves") }} AS x
JOIN {{ work("members") }} AS y ON y.family = x.consequents
WHERE {{ sets.apart("x", "y") }}
