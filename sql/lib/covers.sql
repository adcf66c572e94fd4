{% import "lib/bits.sql" as bits %}

{# The cover of each itemset in a relation of (id, items): the blocks that all of its items share. #}
{% macro of_itemsets(itemsets, item_covers) -%}
SELECT member.id, block, {{ bits.words("bit_and") }}
FROM (SELECT id, len(items) AS size, unnest(items) AS item FROM {{ itemsets }}) AS member
JOIN {{ item_covers }} AS cover ON cover.id = member.item
GROUP BY member.id, block
HAVING count(*) = any_value(size)
    AND ({% for w in bits.WORDS %}bit_and(cover.w{{ w }}){{ " | " if not loop.last }}{% endfor %}) <> 0
{%- endmacro %}
