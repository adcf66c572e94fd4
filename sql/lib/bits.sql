{# Sets as bits. A word is a BIGINT without its sign bit: DuckDB counts the bits of a BIGINT
   fastest, and refuses to shift into the sign. #}
{% set WORD = 63 %}

{# A cover, the baskets that hold an itemset, is one row for each block of baskets that it touches.
   The low bits of `block` say that each of its baskets stands for 2^weight transactions.
   A template that also reads wider blocks imports this file with its context, which has `width`. #}
{% set NARROW = 4 %}
{% set WORDS = range(width | default(NARROW)) %}
{% set BLOCK = WORD * WORDS | length %}

{# Where basket number `position` goes: its block, and its bit in w0, w1, ... #}
{% macro place(position, weight=0) -%}
({{ position }} // {{ BLOCK }} * 64 + {{ weight }})::INTEGER AS block,
{% for w in WORDS %}
    CASE WHEN {{ position }} % {{ BLOCK }} // {{ WORD }} = {{ w }} THEN {{ bit(position) }} ELSE 0 END AS w{{ w }}{{ "," if not loop.last }}
{% endfor %}
{%- endmacro %}

{# The block that takes the place of `merged` neighbours of one weight. #}
{% macro wide_block(merged) %}block // {{ 64 * merged }} * 64 + block % 64{% endmacro %}

{% macro words(aggregate="") -%}
{% for w in WORDS %}{{ aggregate }}(w{{ w }}) AS w{{ w }}{{ ", " if not loop.last }}{% endfor %}
{%- endmacro %}

{% macro intersection(a, b) -%}
{% for w in WORDS %}{{ a }}.w{{ w }} & {{ b }}.w{{ w }} AS w{{ w }}{{ ", " if not loop.last }}{% endfor %}
{%- endmacro %}

{% macro overlap(a, b) -%}
({% for w in WORDS %}({{ a }}.w{{ w }} & {{ b }}.w{{ w }}){{ " | " if not loop.last }}{% endfor %}) <> 0
{%- endmacro %}

{# The transactions that two covers share, summed over a group of their common blocks. #}
{% macro shared_count(a, b) -%}
sum(({% for w in WORDS %}bit_count({{ a }}.w{{ w }} & {{ b }}.w{{ w }})::BIGINT{{ " + " if not loop.last }}{% endfor %}) << ({{ a }}.block & 63))::BIGINT
{%- endmacro %}

{# A set of items is one row for each word of item codes that it touches. #}
{% macro word(code) %}({{ code }} // {{ WORD }}){% endmacro %}

{% macro bit(code) %}(1::BIGINT << ({{ code }} % {{ WORD }})){% endmacro %}

{# Testing every bit of a word is slow, so words are first cut into pieces, of which few are not 0.
   One row for each such piece of `mask`: `columns`, and the piece with its place as one number. #}
{% set PIECE = 7 %}
{% macro pieces_of(relation, mask, columns) -%}
SELECT {{ columns }}, ((word * {{ WORD }} + shift) << {{ PIECE }}) | ((mask >> shift) & {{ 2 ** PIECE - 1 }}) AS piece
FROM (SELECT {{ columns }}, word, {{ mask }} AS mask FROM {{ relation }} WHERE {{ mask }} <> 0)
CROSS JOIN (SELECT range AS shift FROM range(0, {{ WORD }}, {{ PIECE }}))
WHERE (mask >> shift) & {{ 2 ** PIECE - 1 }} <> 0
{%- endmacro %}

{# One row for each bit of each of `pieces`: `columns` and the item. #}
{% macro items_in(pieces, columns) -%}
SELECT {{ columns }}, ((piece >> {{ PIECE }}) + position)::INTEGER AS item
FROM {{ pieces }}
CROSS JOIN (SELECT range AS position FROM range({{ PIECE }}))
WHERE (piece >> position) & 1 = 1
{%- endmacro %}

{# One (id, item) row for each bit of `mask` in a relation that has id and word. #}
{% macro items_of(relation, mask, id="id") -%}
{{ items_in("(%s)" % pieces_of(relation, mask, id), id) }}
{%- endmacro %}
