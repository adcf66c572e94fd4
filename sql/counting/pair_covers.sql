-- The covers of the pairs that candidates grow from, for sparse data. Everything that grows from a
-- pair keeps its rarest item, so baskets are numbered within that item: covers get short and full.
-- A basket with fewer than two more items holds no candidate, and is left out.
{% import "lib/baskets.sql" as baskets %}
{% import "lib/bits.sql" as bits %}
{% import "lib/itemsets.sql" as itemsets %}
WITH pairs AS MATERIALIZED (
    SELECT id, item_1, item_2, {{ itemsets.key("item_1", "item_2") }} AS pair
    FROM {{ work("kept", 2) }}
    WHERE id IN (SELECT unnest([without_2, without_3]) FROM {{ work("candidates", 3) }})
),
firsts AS (
    SELECT items, unnest(items) AS item_1, generate_subscripts(items, 1) AS position
    FROM {{ baskets.projected(work, part, slices, {"items": "code IN (SELECT unnest([item_1, item_2]) FROM pairs)"}) }}
),
numbered AS (
    SELECT item_1, items[position + 1:] AS rest, row_number() OVER (PARTITION BY item_1) - 1 AS number
    FROM firsts
    WHERE position < len(items) - 1 AND item_1 IN (SELECT item_1 FROM pairs)
),
placed AS (
    SELECT item_1, rest, {{ bits.place("number") }}
    FROM numbered
)
SELECT pairs.id, block, {{ bits.words("bit_or") }}
FROM (SELECT {{ itemsets.key("item_1", "unnest(rest)") }} AS pair, block, {{ bits.words() }} FROM placed)
JOIN (SELECT id, pair FROM pairs) AS pairs USING (pair)
GROUP BY ALL
