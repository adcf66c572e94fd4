-- Links each generator to its closed itemset, which goes by the id of its first generator.
-- A generator that implies nothing is the only one of its closure.
SELECT id, id AS closed_id FROM {{ work("generators") }} WHERE NOT implies_items
UNION ALL
SELECT unnest(list(id)), min(id) FROM {{ work("generators") }} WHERE implies_items GROUP BY closure
