-- One row is one rule to measure, in the scope where it is to be measured. A rule that several
-- segments found is listed once, unless each segment keeps its own.
{% import "decisions/scope.sql" as scope %}
SELECT
    {{ scope.of(segment_columns if is_by_segment else [], "rules") }} AS scope,
    rules.rule_id, rules.rule, rules.antecedent, rules.consequent,
    rules.antecedent_negated, rules.consequent_negated, rules.itemset
FROM {{ stored(table) }} AS rules
{% if segment_columns and not is_by_segment %}
QUALIFY row_number() OVER (PARTITION BY rules.rule_id ORDER BY rules.rule ASC) = 1
{% endif %}
