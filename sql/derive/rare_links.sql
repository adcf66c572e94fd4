-- A link is two classes between which a principal rule may hold, and c, the count of their union.
-- From CBA-: the classes of the two generators.
{% import "derive/bases.sql" as bases with context %}
{% import "derive/sets.sql" as sets with context %}
SELECT DISTINCT a.class AS a, b.class AS b, basis.p - basis.r AS c
FROM {{ bases.useful("basis = 'CBA-'", is_mirrored) }}
JOIN {{ work("classes") }} AS b ON b.class = h.class
WHERE {{ sets.may_link("a", "b", is_mirrored) }}
