-- One row is one closed, or maximal, itemset: the closure of the generator whose id it goes by.
SELECT segment, closure AS items, support_count, FALSE AS in_border, is_maximal
FROM {{ work("generators") }}
WHERE id IN (SELECT closed_id FROM {{ work("classes") }}){{ " AND is_maximal" if is_maximal }}
