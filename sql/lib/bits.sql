{# Sets as bits. A word is a BIGINT without its sign bit: DuckDB counts the bits of a BIGINT
   fastest, and refuses to shift into the sign. #}
{% set WORD = 63 %}

{# A cover, the baskets that hold an itemset, is one row for each block of baskets that it touches.
   The low bits of `block` say that each of its baskets stands for 2^weight transactions. #}
{% set WORDS = range(4) %}
{% set BLOCK = WORD * WORDS | length %}

{# Where basket number `position` goes: its block, and its bit in w0, w1, ... #}
{% macro place(position, weight=0) -%}
({{ position }} // {{ BLOCK }} * 64 + {{ weight }})::INTEGER AS block,
{% for w in WORDS %}
    CASE WHEN {{ position }} % {{ BLOCK }} // {{ WORD }} = {{ w }} THEN {{ bit(position) }} ELSE 0 END AS w{{ w }}{{ "," if not loop.last }}
{% endfor %}
{%- endmacro %}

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
sum(({% for w in WORDS %}bit_count({{ a }}.w{{ w }} & {{ b }}.w{{ w }})::BIGINT{{ " + " if not loop.last }}{% endfor %}) * (1::BIGINT << ({{ a }}.block & 63)))::BIGINT
{%- endmacro %}

{# A set of items is one row for each word of item codes that it touches. #}
{% macro word(code) %}({{ code }} // {{ WORD }}){% endmacro %}

{% macro bit(code) %}(1::BIGINT << ({{ code }} % {{ WORD }})){% endmacro %}

{# One (id, item) row for each bit of `mask` in a relation that has id and word. #}
{% macro items_of(relation, mask, id="id") -%}
SELECT {{ id }}, (word * {{ WORD }} + position)::INTEGER AS item
FROM (SELECT {{ id }}, word, {{ mask }} AS mask FROM {{ relation }} WHERE {{ mask }} <> 0)
CROSS JOIN (SELECT range AS position, 1::BIGINT << range AS single FROM range({{ WORD }}))
WHERE mask & single <> 0
{%- endmacro %}
