-- The classes b that hold each generator that is reached.
{% import "derive/bases.sql" as bases with context %}
{% import "derive/inside.sql" as inside with context %}
SELECT generator AS via, class AS b
FROM {{ inside.pairs("id IN (SELECT via FROM %s)" % work("reach"), bases.may_be_second("classes", is_mirrored)) }}
