-- The pairs that the candidates of three items grow from.
SELECT id, item_1 AS root, item_2 AS item
FROM {{ work("kept", 2) }}
WHERE id IN (SELECT unnest([without_2, without_3]) FROM {{ work("candidates", 3) }})
