-- The page's rules, strongest first. The id is text, as a JavaScript number would round it.
{% import "lib/measures.sql" as measures %}
SELECT
    rule_id::VARCHAR AS id, list, segment, basis, antecedent, consequent,
    is_negative AS negative,
    antecedent_count AS p, consequent_count AS q, support_count AS r,
    support, confidence, lift, strength AS llr
FROM ({% call measures.with_measures() %}FROM {{ work("report_rules") }}{% endcall %})
ORDER BY strength DESC, confidence DESC, rule_id ASC, segment ASC, list DESC
