-- The covers of some pairs (id, root, item), for sparse data. All that grows from a pair keeps its
-- root, so baskets are numbered within the root: covers get short and full. A basket with fewer
-- than `least_items` of the pairs' items holds nothing that is counted from them, and is left out.
{% import "lib/baskets.sql" as baskets %}
{% import "lib/bits.sql" as bits %}
{% import "lib/itemsets.sql" as itemsets %}
{% set lists = {"roots": "code IN (SELECT root FROM pairs)", "items": "code IN (SELECT item FROM pairs)"} %}
WITH wanted_pairs AS MATERIALIZED (FROM {{ pairs }}),
pairs AS MATERIALIZED (
    SELECT *, (SELECT max(item)::BIGINT + 1 FROM wanted_pairs) AS width FROM wanted_pairs
),
baskets AS MATERIALIZED (
    SELECT basket, roots, items
    FROM {{ baskets.projected(work, sliced("baskets", part, columns="rowid AS basket, items"), lists) }}
    WHERE len(items) >= {{ least_items }}
),
holders AS (
    SELECT root, list(basket) AS holders
    FROM (
        SELECT basket, unnest(roots) AS root, items[-{{ least_items }}] AS last_root FROM baskets
    )
{% if least_items > 1 %}
    WHERE root > last_root
{% endif %}
    GROUP BY root
),
placed AS (
    SELECT row_start, items, {{ bits.place("number") }}
{% if are_many %}
    -- Rows then flow a root at a time, which keeps the many groups below in the cache.
    FROM {{ itemsets.hashed("(SELECT basket, items FROM baskets)") }}
{% else %}
    FROM baskets
{% endif %}
    JOIN (
        SELECT root * width AS row_start, unnest(holders) AS basket, unnest(range(len(holders))) AS number
        FROM holders, (SELECT any_value(width) AS width FROM pairs)
    ) USING (basket)
)
-- One key from both sides, or the optimizer would group before the join has dropped most rows.
SELECT (pair_block >> 32)::INTEGER AS id, (pair_block & 4294967295)::INTEGER AS block, {{ bits.words() }}
FROM (
    SELECT {{ itemsets.key("id", "block") }} AS pair_block, {{ bits.words("bit_or") }}
    FROM (SELECT row_start + unnest(items) AS cell, block, {{ bits.words() }} FROM placed)
    JOIN {{ itemsets.hashed("(SELECT id, root * width + item AS cell FROM pairs)") }} USING (cell)
    GROUP BY ALL
)
