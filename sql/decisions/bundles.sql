-- The coded itemsets that hold both sides of some positive rule.
FROM {{ work("coded_itemsets") }}
WHERE itemset_id IN (
    SELECT itemset_id
    FROM {{ work("listed_itemsets") }}
    WHERE items IN (
        SELECT itemset FROM {{ work("listed_rules") }} WHERE NOT (antecedent_negated OR consequent_negated)
    )
)
