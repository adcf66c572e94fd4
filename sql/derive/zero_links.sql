-- A class that holds G never occurs with one that holds H.
{% import "derive/sets.sql" as sets with context %}
SELECT DISTINCT a.class AS a, b.class AS b, 0::BIGINT AS c
FROM (FROM {{ work("reach") }} JOIN {{ work("classes") }} ON class = a) AS a
JOIN (FROM {{ work("partners") }} JOIN {{ work("classes") }} ON class = b) AS b USING (via)
WHERE {{ sets.may_link("a", "b", is_mirrored) }}
