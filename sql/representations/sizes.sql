-- The size of a representation, from a relation of its sets. The empty set is not counted.
-- The bytes are those of a plain encoding: 4 for each item, and 8 for each count.
SELECT
    count(*) FILTER (NOT in_border) AS sets,
    count(*) FILTER (in_border) AS border_sets,
    coalesce(sum(4 * len(itemset) + 8), 0)::BIGINT AS bytes
FROM {{ itemsets }}
WHERE len(itemset) > 0
