{% import "lib/itemsets.sql" as itemsets %}

{# A partition's baskets. Each name in `lists` becomes a column with just those codes of the basket
   whose items meet its condition. Threads can take the `slices` side by side. #}
{% macro projected(work, part, slices, lists) -%}
(
    SELECT
        segment,
{% for name in lists %}
        list_filter(basket.items, lambda code: wanted.{{ name }}[code]) AS {{ name }}{{ "," if not loop.last }}
{% endfor %}
    FROM ({{ itemsets.sliced(work("baskets", part), slices) }}) AS basket
    CROSS JOIN (
        SELECT
{% for name, condition in lists.items() %}
            list({{ condition }} ORDER BY code ASC) AS {{ name }}{{ "," if not loop.last }}
{% endfor %}
        FROM {{ work("items") }}
    ) AS wanted
    WHERE basket.items IS NOT NULL
)
{%- endmacro %}

{# One row for each transaction of a partition, with some aggregates over the `codes` of its rows.
   A partition takes whole transactions, by the hash of the key, so that counts add up. #}
{% macro gathered(source, codes, part, partitions) -%}
SELECT
    {{ "codes.segment" if source.segment_keys else "0 AS segment" }},
    {{ caller() | trim }}
FROM {{ source.rows }} AS line
LEFT JOIN {{ codes }} AS codes
    ON codes.item IS NOT DISTINCT FROM line.item
{% for key in source.segment_keys %}
    AND codes.{{ key }} IS NOT DISTINCT FROM line.{{ key }}
{% endfor %}
WHERE line.transaction_id IS NOT NULL
{% if partitions > 1 %}
    AND hash(line.transaction_id) % {{ partitions }} = {{ part }}
{% endif %}
GROUP BY {{ "codes.segment, " if source.segment_keys }}line.transaction_id
HAVING CASE WHEN count(codes.segment) = count(*) THEN TRUE
    ELSE error('the source changed while it was read; run again') END
{%- endmacro %}

{# The infrequent items that negative rules ask about. #}
{% macro rare(work) %}NOT is_frequent AND code IN (SELECT right_id FROM {{ work("unions") }}){% endmacro %}

{# The items that the search goes on from. #}
{% macro searched(work) %}code IN (SELECT id FROM {{ work("kept", 1) }}){% endmacro %}
