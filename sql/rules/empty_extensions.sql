-- The extensions of the empty set: each searched item leads to itself.
SELECT without_1 AS id, item_1 AS item, id AS target, support_count
FROM {{ work("kept", 1) }}
