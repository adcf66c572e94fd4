-- The count of each pair of items that occur together, by listing the pairs of every basket.
{% import "lib/baskets.sql" as baskets %}
WITH firsts AS (
    SELECT items, unnest(items) AS item_1, generate_subscripts(items, 1) AS position
    FROM {{ baskets.projected(work, sliced("baskets", part), {"items": baskets.searched(work)}) }}
),
rows AS (
    SELECT
{% if cells %}
        (item_1 * (item_1 - 1)) >> 1 AS row_start,
{% else %}
        item_1::BIGINT << 32 AS row_start,
{% endif %}
        items[position + 1:] AS rest
    FROM firsts
),
counts AS (
    SELECT
{% if cells %}
        -- The modulo changes no cell. It shows DuckDB their range, so that it counts in an array.
        cell::UINTEGER % {{ cells }}::UINTEGER AS cell,
{% else %}
        cell,
{% endif %}
        count(*) AS support_count
    FROM (SELECT row_start + unnest(rest) AS cell FROM rows)
    GROUP BY ALL
{% if only_frequent %}
    HAVING count(*) >= (SELECT min(min_count) FROM {{ work("segments") }})
{% endif %}
)
SELECT
{% if cells %}
    floor((1 + sqrt(8 * cell - 7)) / 2)::INTEGER AS item_1,
    (cell - ((item_1 * (item_1 - 1)) >> 1))::INTEGER AS item_2,
{% else %}
    (cell >> 32)::INTEGER AS item_1,
    (cell & 4294967295)::INTEGER AS item_2,
{% endif %}
    support_count
FROM counts
