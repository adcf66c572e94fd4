-- Each item's cover, for dense data. Baskets that agree on the searched items are merged.
{% if with_rare %}
-- An infrequent item marks each merged basket that it was ever in: enough to tell zero from more.
{% endif %}
{% import "lib/baskets.sql" as baskets %}
{% import "lib/bits.sql" as bits %}
{% import "lib/covers.sql" as covers %}
{% set lists = {"items": baskets.searched(work)} %}
{% if with_rare %}
{% set lists = dict(lists, rare=baskets.rare(work)) %}
{% endif %}
WITH merged AS (
    SELECT segment, items, count(*) AS copies{{ ", flatten(list(rare)) AS rare" if with_rare }}
    FROM {{ baskets.projected(work, sliced("baskets", part), lists) }}
    GROUP BY segment, items
),
placed AS (
    {{ covers.placed("merged", "items") }}
)
SELECT id, block, {{ bits.words("bit_or") }}, any_value(segment) AS segment
FROM (
    SELECT unnest({{ "list_concat(items, rare)" if with_rare else "items" }}) AS id, segment, block, {{ bits.words() }}
    FROM placed
)
GROUP BY id, block
