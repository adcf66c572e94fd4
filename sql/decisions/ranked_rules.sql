-- One row is one shortlist rule. Its item and antecedent also get numbers, which group faster.
-- `place` ranks it among the rules of its sign that have the same antecedent.
{% import "decisions/choice.sql" as choice %}
SELECT
    * REPLACE (priority::INTEGER AS priority),
    dense_rank() OVER (ORDER BY item ASC)::INTEGER AS item_key,
    min(priority) OVER (PARTITION BY scope, antecedent)::INTEGER AS itemset_id,
    row_number() OVER (PARTITION BY scope, antecedent, is_negative ORDER BY priority ASC) AS place
FROM ({{ choice.ranked(stored("shortlist"), stored("items"), segment_columns) }})
