{% import "lib/itemsets.sql" as itemsets %}

{# A partition's baskets. Each name in `lists` becomes a column with just those codes of the basket
   whose items meet its condition. #}
{% macro projected(work, part, lists) -%}
(
    SELECT
        segment,
{% for name in lists %}
        list_filter(basket.items, lambda code: wanted.{{ name }}[code]) AS {{ name }}{{ "," if not loop.last }}
{% endfor %}
    FROM {{ work("baskets", part) }} AS basket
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

{# The items that the search goes on from. #}
{% macro searched(work) %}code IN (SELECT id FROM {{ work("kept", 1) }}){% endmacro %}
