-- One row is one item to add to one basket of the batch. A rule fires where the walk down the tree
-- of antecedents reaches its own, so a rule that does not fire costs nothing.
-- A large basket fires far more rules than can matter. So each antecedent's first few rules make a
-- draft; where that fills the list, no positive rule worse than its last can change the choice.
{% import "decisions/choice.sql" as choice %}
{% import "lib/itemsets.sql" as itemsets %}
WITH RECURSIVE {{ itemsets.held(work("walked_baskets"), work("tree")) }},
fired AS MATERIALIZED (
    SELECT owner, itemset_id
    FROM held
    JOIN {{ work("tree") }} USING (id)
    WHERE itemset_id IS NOT NULL
),
owned AS MATERIALIZED (
    SELECT owner, item_key
    FROM (SELECT owner, unnest(codes) AS code FROM {{ work("walked_baskets") }})
    JOIN {{ work("items") }} AS items USING (code)
    JOIN (SELECT DISTINCT item::VARCHAR AS text, item_key FROM {{ work("ranked_rules") }})
        ON text = items.item::VARCHAR
),
first_firings AS (
    SELECT owner, item_key, priority, is_negative
    FROM fired
    JOIN {{ work("ranked_rules") }} USING (itemset_id)
    WHERE place <= {{ top }} AND NOT is_negative
),
draft AS (
    SELECT owner, best_pro AS worst_needed
    FROM ({{ choice.chosen("first_firings", "owned", top) }})
    WHERE rank = {{ top }}
),
firings AS (
    SELECT owner, item_key, priority, is_negative
    FROM (FROM fired LEFT JOIN draft USING (owner))
    JOIN {{ work("ranked_rules") }} USING (itemset_id)
    WHERE is_negative OR priority <= coalesce(worst_needed, priority)
)
SELECT basket.segment, basket.transaction_id, best.* EXCLUDE (owner)
FROM ({{ choice.best(work("ranked_rules"), "firings", "owned", top) }}) AS best
JOIN {{ work("walked_baskets") }} AS basket USING (owner)
