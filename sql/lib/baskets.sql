{# A partition's baskets. Each name in `lists` becomes a column with just those codes of the basket
   whose items meet its condition. #}
{% macro projected(work, baskets, lists) -%}
(
    SELECT
        basket.* EXCLUDE (items),
{% for name in lists %}
        list_filter(basket.items, lambda code: wanted.{{ name }}[code]) AS {{ name }}{{ "," if not loop.last }}
{% endfor %}
    FROM {{ baskets }} AS basket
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

{# One row for each transaction of a partition, with its number of rows and some aggregates over
   their `codes`. DuckDB looks small integers up in an array, but only for a plain `=`. #}
{% macro gathered(source, codes, share) -%}
SELECT
    {{ "codes.segment" if source.segment_keys else "0 AS segment" }},
    count(*)::INTEGER AS n_rows,
    {{ caller() | trim }}
FROM {{ source.rows }} AS line
JOIN {{ codes }} AS codes
    ON codes.item {{ "IS NOT DISTINCT FROM" if share.has_null_items else "=" }} line.item
{% for key in source.segment_keys %}
    AND codes.{{ key }} IS NOT DISTINCT FROM line.{{ key }}
{% endfor %}
WHERE transaction_id IS NOT NULL
{% if share.start is not none %}
    AND {{ share.key }} >= {{ share.start | literal }}
{% endif %}
{% if share.stop is not none %}
    AND {{ share.key }} < {{ share.stop | literal }}
{% endif %}
GROUP BY {{ "codes.segment, " if source.segment_keys }}transaction_id
{%- endmacro %}

{# The infrequent items that negative rules ask about. #}
{% macro rare(work) %}NOT is_frequent AND code IN (SELECT right_id FROM {{ work("unions") }}){% endmacro %}

{# The items that the search goes on from. #}
{% macro searched(work) %}code IN (SELECT id FROM {{ work("kept", 1) }}){% endmacro %}
