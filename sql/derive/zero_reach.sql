-- From CBE-: each class that holds G, and `via`, the generator H, with which it never occurs.
{% import "derive/bases.sql" as bases with context %}
{% import "derive/inside.sql" as inside with context %}
WITH zeros AS MATERIALIZED (
    SELECT g.generator, h.generator AS via FROM {{ bases.useful("basis = 'CBE-'", is_mirrored) }}
)
SELECT DISTINCT class AS a, via
FROM zeros
JOIN {{ inside.pairs("id IN (SELECT generator FROM zeros)", bases.may_be_first("classes", is_mirrored)) }}
    USING (generator)
