-- The seeds of the families that are in some block.
FROM {{ work("seeds") }}
WHERE family IN (SELECT antecedents FROM {{ blocks }} UNION SELECT consequents FROM {{ blocks }})
