{# A packed basket is the words m0, m1, ... with one bit for each item of its segment, from the
   segment's first code on. #}
{% import "lib/bits.sql" as bits %}

{% macro each(pattern, separator=", ") -%}
{% for w in bits.WORDS %}{{ pattern.replace("#", w | string) }}{{ separator if not loop.last }}{% endfor %}
{%- endmacro %}

{# The columns m0, m1, ... of a row of `codes`: the bit at its place. #}
{% macro bit_of_item() -%}
{% for w in bits.WORDS %}
CASE WHEN {{ bits.word("place") }} = {{ w }} THEN {{ bits.bit("place") }} ELSE 0 END AS m{{ w }}{{ "," if not loop.last }}
{% endfor %}
{%- endmacro %}

{# One row for each item in each group of packed baskets: its `code`, the `keys` of the group, and
   an `aggregate` of each of `values` over the baskets that hold it. Pieces of words repeat a lot,
   so each distinct one is unpacked once. #}
{% macro by_item(work, baskets, keys, aggregate, values, pattern="m#") -%}
{% set columns = (keys + values) | join(", ") %}
{% set totals %}{{ keys | join(", ") }}{% for value in values %}, {{ aggregate }}({{ value }})::BIGINT AS {{ value }}{% endfor %}{% endset %}
{% set words %}(SELECT {{ columns }}, unnest([{{ each("#") }}]) AS word, unnest([{{ each(pattern) }}]) AS mask FROM {{ baskets }}){% endset %}
{% set pieces %}(SELECT piece, {{ totals }} FROM ({{ bits.pieces_of(words, "mask", columns) }}) GROUP BY ALL){% endset %}
SELECT code, {{ columns }}
FROM (SELECT item AS place, {{ totals }} FROM ({{ bits.items_in(pieces, columns) }}) GROUP BY ALL)
JOIN {{ work("codes") }} USING (segment, place)
{%- endmacro %}
