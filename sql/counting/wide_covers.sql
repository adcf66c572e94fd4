-- The same covers with {{ merged }} blocks to a row, so that long ones take fewer rows to join.
{% import "lib/bits.sql" as bits %}
SELECT
    id,
    {{ bits.wide_block(merged) }} AS block,
{% for place in range(merged) %}
{% for w in range(bits.NARROW) %}
    bit_or(CASE WHEN block // 64 % {{ merged }} = {{ place }} THEN w{{ w }} ELSE 0 END) AS w{{ place * bits.NARROW + w }},
{% endfor %}
{% endfor %}
    any_value(segment) AS segment
FROM {{ work(covers) }}
GROUP BY 1, 2
