{# Pairs of generators (id, holder) with the same transactions: they have one count, and the closure
   of the holder has all the other's items. `masks` has the columns of closures/widened.sql. #}
{% macro holders(masks, condition) -%}
SELECT g.id, k.id AS holder
FROM (FROM {{ masks }} WHERE members <> 0) AS g
JOIN (FROM {{ masks }} WHERE implies_items) AS k
    ON k.signature = g.signature AND k.word = g.word AND {{ condition }}
WHERE g.members & ~k.closure = 0 AND k.support_count = g.support_count
GROUP BY g.id, k.id, g.size
HAVING sum(bit_count(g.members)) = g.size
{%- endmacro %}
