-- For each generator X of this level and item y that it is frequent with: the count of X + y, and
-- a generator with the same closure. That is X itself if X implies y; else X + y, if that is a
-- generator; else X + y has a subset with its count, which can only be some X - x + y.
-- Runs as written: the joins are in their best order.
{% import "lib/bits.sql" as bits %}
{% import "lib/itemsets.sql" as itemsets %}
WITH direct AS MATERIALIZED (
    SELECT
        unnest([{{ itemsets.columns("without", level + 1) }}]) AS id,
        unnest([{{ itemsets.columns("item", level + 1) }}]) AS item,
        id AS target,
        support_count
    FROM {{ work("kept", level + 1) }}
),
open AS (
    FROM ({{ bits.items_of(work("masks", level), "(extensions & ~closure)") }})
    ANTI JOIN direct USING (id, item)
),
links AS (
    SELECT id, item, unnest([{{ itemsets.columns("without", level) }}]) AS subset
    FROM open
    JOIN {{ work("kept", level) }} USING (id)
)
FROM direct
UNION ALL
SELECT id, item, id, support_count
FROM ({{ bits.items_of(work("masks", level), "(closure & ~members)") }})
JOIN {{ work("kept", level) }} USING (id)
UNION ALL
SELECT links.id, links.item, arg_min(target, support_count), min(support_count)
FROM links
JOIN {{ work("extensions", level - 1) }} AS below ON below.id = links.subset AND below.item = links.item
GROUP BY ALL
