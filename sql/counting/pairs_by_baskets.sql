-- The count of each pair of items that occur together, by listing the pairs of every basket.
{% import "lib/baskets.sql" as baskets %}
WITH firsts AS (
    SELECT items, unnest(items) AS item_1, generate_subscripts(items, 1) AS position
    FROM {{ baskets.projected(work, part, {"items": baskets.searched(work)}) }}
)
SELECT item_1, item_2, count(*) AS support_count
FROM (SELECT item_1, unnest(items[position + 1:]) AS item_2 FROM firsts)
GROUP BY ALL
