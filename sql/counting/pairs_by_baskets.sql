-- The count of each pair of items that occur together, by listing the pairs of every basket.
{% import "lib/baskets.sql" as baskets %}
WITH firsts AS (
    SELECT items, unnest(items) AS item_1, generate_subscripts(items, 1) AS position
    FROM {{ baskets.projected(work, part, slices, {"items": baskets.searched(work)}) }}
)
{% set pairs = "(SELECT item_1, unnest(items[position + 1:]) AS item_2 FROM firsts)" %}
{% if width %}
-- The modulo changes no cell. It shows DuckDB their range, so that it counts in a plain array.
SELECT (cell // {{ width }})::INTEGER AS item_1, (cell % {{ width }})::INTEGER AS item_2, support_count
FROM (
    SELECT (item_1 * {{ width }} + item_2)::UINTEGER % {{ width * width }}::UINTEGER AS cell, count(*) AS support_count
    FROM {{ pairs }}
    GROUP BY ALL
)
{% else %}
SELECT item_1, item_2, count(*) AS support_count
FROM {{ pairs }}
GROUP BY ALL
{% endif %}
