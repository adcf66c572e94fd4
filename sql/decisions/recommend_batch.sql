-- One row is one item to add to one basket of the batch. A rule fires where the walk down the tree
-- of antecedents reaches its own, so a rule that does not fire costs nothing.
{% import "decisions/choice.sql" as choice %}
{% import "lib/itemsets.sql" as itemsets %}
WITH RECURSIVE {{ itemsets.held(work("walked_baskets"), work("tree")) }},
firings AS (
    SELECT owner, item_key, priority, is_negative
    FROM held
    JOIN (
        SELECT tree.id, item_key, priority, is_negative
        FROM {{ work("tree") }} AS tree
        JOIN {{ work("ranked_rules") }} USING (itemset_id)
    ) USING (id)
),
owned AS (
    SELECT owner, item_key
    FROM (SELECT owner, unnest(codes) AS code FROM {{ work("walked_baskets") }})
    JOIN {{ work("items") }} AS items USING (code)
    JOIN (SELECT DISTINCT item::VARCHAR AS text, item_key FROM {{ work("ranked_rules") }})
        ON text = items.item::VARCHAR
)
SELECT basket.segment, basket.transaction_id, best.* EXCLUDE (owner)
FROM ({{ choice.best(work("ranked_rules"), "firings", "owned", top) }}) AS best
JOIN {{ work("walked_baskets") }} AS basket USING (owner)
