{# A packed basket is the words m0, m1, ... with one bit for each item of its segment, from the
   segment's first code on. #}
{% import "lib/bits.sql" as bits %}

{% macro each(pattern, separator=", ") -%}
{% for w in bits.WORDS %}{{ pattern.replace("#", w | string) }}{{ separator if not loop.last }}{% endfor %}
{%- endmacro %}

{# The rows of `codes` or `items`, each with its place in the words, and its bit in m0, m1, ... #}
{% macro with_bits(items) -%}
(
    SELECT
        *,
{% for w in bits.WORDS %}
        CASE WHEN {{ bits.word("place") }} = {{ w }} THEN {{ bits.bit("place") }} ELSE 0 END AS m{{ w }}{{ "," if not loop.last }}
{% endfor %}
    FROM (SELECT *, code - min(code) OVER (PARTITION BY segment) AS place FROM {{ items }})
)
{%- endmacro %}

{# Each word of each row of a relation as a row: `columns`, word and mask. #}
{% macro word_rows(relation, columns, pattern="m#") -%}
(SELECT {{ columns }}, unnest([{{ each("#") }}]) AS word, unnest([{{ each(pattern) }}]) AS mask FROM {{ relation }})
{%- endmacro %}

{% macro first_codes(work) -%}
(SELECT segment, min(code) AS first_code FROM {{ work("codes") }} GROUP BY segment)
{%- endmacro %}
