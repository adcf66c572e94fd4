{% import "lib/bits.sql" as bits with context %}

{# The cover of each itemset in a relation of (id, items). #}
{% macro of_itemsets(itemsets, item_covers) -%}
{{ of_members("(SELECT id, len(items) AS size, unnest(items) AS item FROM %s)" % itemsets, item_covers) }}
{%- endmacro %}

{# The same from rows of (id, size, item): the blocks that all of an itemset's items share. #}
{% macro of_members(members, item_covers) -%}
SELECT member.id, block, {{ bits.words("bit_and") }}
FROM {{ members }} AS member
JOIN {{ item_covers }} AS cover ON cover.id = member.item
GROUP BY member.id, block
HAVING count(*) = any_value(size)
    AND ({% for w in bits.WORDS %}bit_and(cover.w{{ w }}){{ " | " if not loop.last }}{% endfor %}) <> 0
{%- endmacro %}

{# The count of each union (id, left_id, right_id), from the covers of its two sides. The unions are
   streamed, or else `streamed`: the same covers again, which is quicker where they are long. #}
{% macro union_counts(unions, side_covers, streamed=none) -%}
SELECT unions.id, {{ bits.shared_count("a", "b") }} AS support_count
{% if streamed %}
FROM {{ streamed }} AS a
JOIN {{ unions }} AS unions ON unions.right_id = a.id
{% else %}
FROM {{ unions }} AS unions
JOIN {{ side_covers }} AS a ON a.id = unions.right_id
{% endif %}
JOIN {{ side_covers }} AS b ON b.id = unions.left_id AND b.block = a.block
GROUP BY unions.id
{%- endmacro %}

{# Batch 0 of a partition's union counts comes last, and appends the rows of the others. #}
{% macro other_batches(work, part, batch, batches) -%}
{% for other in range(1, batches) if batch == 0 %}
UNION ALL FROM {{ work("batch_counts", part, other) }}
{% endfor %}
{%- endmacro %}

{# The most rows that covers within roots can take, for a relation with a `root` for each. #}
{% macro rooted_rows(work, rooted) -%}
(
    SELECT coalesce(sum(1 + support_count // {{ bits.BLOCK }}), 0)
    FROM {{ rooted }}
    JOIN {{ work("items") }} ON code = root
)
{%- endmacro %}

{# Gives merged baskets their block and bit. One with 5 copies stands in a block of weight 1 and in
   a block of weight 4. Sorting gathers similar baskets, so that a cover skips many blocks. #}
{% macro placed(merged, order) -%}
SELECT *, {{ bits.place("number", "weight") }}
FROM (
    SELECT *, row_number() OVER (PARTITION BY segment, weight ORDER BY {{ order }}) - 1 AS number
    FROM (SELECT *, unnest(range(floor(log2(copies))::INTEGER + 2)) AS weight FROM {{ merged }})
    WHERE (copies >> weight) & 1 = 1
)
{%- endmacro %}
