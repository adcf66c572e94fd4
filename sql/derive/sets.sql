{# Itemsets while deriving. `codes` lists the items. For speed, the commonest items are also bits
   of one number, `head`, and only the others, in `tail`, need list operations.

   Two sides clash if they share a slot: an item, or in the table layout its source column. Slots
   are split in the same way, into `slots` and `tail_slots`.
   Import this with context: `has_tails` is false where every tail is empty. #}

{# The rows of a SELECT that has id, segment and items, as id and codes. Empty itemsets drop out. #}
{% macro encoded() -%}
(
    SELECT id, list_sort(list(code), 'ASC') AS codes
    FROM (SELECT id, segment, unnest(items) AS item FROM ({{ caller() }}))
    JOIN {{ work("items") }} USING (segment, item)
    GROUP BY id
)
{%- endmacro %}

{# Some columns of a stored table, with an id for the row and the number of its segment. #}
{% macro numbered(table) -%}
(
    SELECT segments.segment, (row_number() OVER ())::INTEGER AS id, stored.{{ varargs | join(", stored.") }}
    FROM {{ stored(table) }} AS stored
    JOIN {{ work("segments") }} AS segments ON TRUE
{% for name in segment_columns %}
        AND stored.{{ name | identifier }} IS NOT DISTINCT FROM segments.segment_{{ loop.index }}
{% endfor %}
)
{%- endmacro %}

{# These two read `codes`, and the one row of `lookup`. #}
{% macro head_and_tail() -%}
list_bit_or(list_select(lookup.bit, codes)) AS head,
list_where(codes, list_select(lookup.in_tail, codes)) AS tail
{%- endmacro %}

{% macro slots() -%}
list_bit_or(list_select(lookup.slot_bit, codes)) AS slots,
list_where(list_select(lookup.slot, codes), list_select(lookup.slot_in_tail, codes)) AS tail_slots
{%- endmacro %}

{% macro within(small, large) -%}
{{ small }}.head & ~{{ large }}.head = 0
{%- if has_tails %} AND list_has_all({{ large }}.tail, {{ small }}.tail){% endif %}
{%- endmacro %}

{% macro apart(a, b) -%}
{{ a }}.slots & {{ b }}.slots = 0
{%- if has_tails %} AND NOT list_has_any({{ a }}.tail_slots, {{ b }}.tail_slots){% endif %}
{%- endmacro %}

{# Whether the rule from one class to another, or its mirror image, could pass the filters. #}
{% macro may_link(a, b, is_mirrored) -%}
({{ a }}.core & {{ b }}.core = 0 AND ({{ a }}.may_lead AND {{ b }}.may_follow
{%- if is_mirrored %} OR {{ a }}.may_follow AND {{ b }}.may_lead{% endif %}))
{%- endmacro %}
