-- One row is one frequent generator, the empty one included, with its closure as a list of codes.
-- A closure is maximal when it is frequent with no item outside it.
{% import "lib/bits.sql" as bits %}
{% import "lib/itemsets.sql" as itemsets %}
WITH generators AS (
    SELECT -segment AS id, segment, n AS support_count, []::INTEGER[] AS items, []::INTEGER[] AS subsets
    FROM {{ work("segments") }}
    WHERE n >= min_count
{% for level in levels %}
    UNION ALL
    SELECT id, segment, support_count, [{{ itemsets.columns("item", level) }}], [{{ itemsets.columns("without", level) }}]
    FROM {{ work("kept", level) }}
{% endfor %}
),
masks AS NOT MATERIALIZED (
    FROM {{ itemsets.all_levels(work, "masks", levels, "id, word, members, closure, extensions") }}
),
implied AS (
    SELECT id, list(item) AS implied
    FROM ({{ bits.items_of("masks", "(closure & ~members)") }})
    GROUP BY id
),
extensible AS (
    SELECT id FROM masks WHERE extensions <> closure
    UNION
    SELECT without_1 FROM {{ work("kept", 1) }}
),
universal AS (
    SELECT segment, list(code) AS universal FROM {{ work("items") }} WHERE is_universal GROUP BY segment
)
SELECT
    generators.*,
    CASE WHEN implied IS NULL AND universal IS NULL THEN items
        ELSE list_sort(list_concat(items, implied, universal), 'DESC') END AS closure,
    implied IS NOT NULL AS implies_items,
    extensible.id IS NULL AS is_maximal
FROM generators
LEFT JOIN implied USING (id)
LEFT JOIN extensible ON extensible.id = generators.id
LEFT JOIN universal USING (segment)
