-- Each item's cover, for dense data. Baskets that agree on the searched items are merged, and one
-- with 5 copies then stands in a block of weight 1 and in a block of weight 4.
-- Sorting gathers similar baskets, so that a cover skips many blocks.
{% if with_rare %}
-- An infrequent item marks each merged basket that it was ever in: enough to tell zero from more.
{% endif %}
{% import "lib/baskets.sql" as baskets %}
{% import "lib/bits.sql" as bits %}
{% set lists = {"items": baskets.searched(work)} %}
{% if with_rare %}
{% set lists = dict(lists, rare="NOT is_frequent AND code IN (SELECT right_id FROM %s)" % work("unions")) %}
{% endif %}
WITH merged AS (
    SELECT segment, items, count(*) AS copies{{ ", flatten(list(rare)) AS rare" if with_rare }}
    FROM {{ baskets.projected(work, part, lists) }}
    GROUP BY segment, items
),
numbered AS (
    SELECT
        segment,
        {{ "list_concat(items, rare)" if with_rare else "items" }} AS codes,
        weight,
        row_number() OVER (PARTITION BY segment, weight ORDER BY items) - 1 AS position
    FROM (SELECT *, unnest(range(floor(log2(copies))::INTEGER + 2)) AS weight FROM merged)
    WHERE (copies >> weight) & 1 = 1
),
placed AS (
    SELECT segment, codes, {{ bits.place("position", "weight") }}
    FROM numbered
)
SELECT id, block, {{ bits.words("bit_or") }}, any_value(segment) AS segment
FROM (SELECT unnest(codes) AS id, * EXCLUDE (codes) FROM placed)
GROUP BY id, block
