-- One row is one antecedent of one scope, to be looked for in the baskets.
SELECT itemset_id, scope, antecedent AS items
FROM {{ work("ranked_rules") }}
WHERE priority = itemset_id
