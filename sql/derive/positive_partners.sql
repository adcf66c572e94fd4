-- The classes b within each closed itemset that is reached. If one generator is, all of b is.
{% import "derive/bases.sql" as bases with context %}
{% import "derive/inside.sql" as inside with context %}
SELECT class AS via, generator AS b
FROM {{ inside.pairs(
    "id IN (SELECT class FROM %s AS b WHERE %s)" % (work("classes"), bases.may_be_second("b", is_mirrored)),
    "class IN (SELECT via FROM %s)" % work("reach"),
) }}
