-- One row is one closed, or maximal, itemset.
SELECT segment, items, support_count, FALSE AS in_border, is_maximal
FROM {{ work("closures") }}{{ " WHERE is_maximal" if is_maximal }}
