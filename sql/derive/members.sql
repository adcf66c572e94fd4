-- Each itemset that can be a side, numbered so that a family is a range. `side_id` is the same
-- itemset among the stored rules.
{% import "derive/sets.sql" as sets with context %}
{% import "lib/itemsets.sql" as itemsets %}
SELECT
    (row_number() OVER (ORDER BY family ASC))::INTEGER AS id,
    family, codes, side_id, slots, tail_slots
FROM (
    SELECT family, codes, {{ sets.slots() }}
    FROM {{ itemsets.all_levels(work, "grown", sizes) }}, {{ work("lookup") }} AS lookup
)
LEFT JOIN {{ work("basis_sides") }} USING (codes)
