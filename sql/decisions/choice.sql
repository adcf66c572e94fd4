{# What to recommend. The stored macro and the command differ only in how they find the rules that
   fire: one tests each antecedent against its basket, the other walks a prefix tree. #}
{% import "decisions/scope.sql" as scope %}

{# Shortlist rules with their `priority`: the lower, the better. Between rules that tie for one
   item, the shortest explains it best. #}
{% macro ranked(rules, items, segment_columns) -%}
SELECT
    row_number() OVER (
        ORDER BY rules.confidence DESC, rules.lift DESC, items.item ASC,
            len(rules.antecedent) ASC, rules.rule_id ASC
    ) AS priority,
    {{ scope.of(segment_columns, "rules") }} AS scope,
    items.item AS item, items.label AS label, rules.consequent_negated AS is_negative,
    rules.rule_id AS rule_id, rules.rule AS rule, rules.antecedent AS antecedent,
    rules.support_count AS support_count, rules.confidence AS confidence, rules.lift AS lift
FROM {{ rules }} AS rules
JOIN {{ items }} AS items ON items.item = rules.consequent[1]
{% for name in segment_columns %}
    AND items.{{ name | identifier }} IS NOT DISTINCT FROM rules.{{ name | identifier }}
{% endfor %}
{%- endmacro %}

{# Each owner's `top` items, each once, with the priority of its best rule of either sign. `firings`
   has owner, item_key, priority and is_negative; `owned` has owner and item_key. #}
{% macro chosen(firings, owned, top) -%}
SELECT *, row_number() OVER (PARTITION BY owner ORDER BY best_pro ASC) AS rank
FROM (
    SELECT
        owner,
        item_key,
        min(CASE WHEN NOT is_negative THEN priority END) AS best_pro,
        min(CASE WHEN is_negative THEN priority END) AS best_contra
    FROM {{ firings }}
    GROUP BY owner, item_key
)
ANTI JOIN {{ owned }} USING (owner, item_key)
WHERE best_pro IS NOT NULL
QUALIFY rank <= {{ top }}
{%- endmacro %}

{# The same items, with their rules. #}
{% macro best(ranked, firings, owned, top) -%}
SELECT
    chosen.owner AS owner, chosen.rank AS rank, pro.item AS item, pro.label AS label,
    pro.rule_id AS rule_id, pro.rule AS rule, pro.antecedent AS antecedent,
    pro.support_count AS support_count, pro.confidence AS confidence, pro.lift AS lift,
    contra.rule_id AS negative_rule_id,
    contra.rule AS negative_rule,
    contra.confidence AS negative_confidence
FROM ({{ chosen(firings, owned, top) }}) AS chosen
JOIN {{ ranked }} AS pro ON pro.priority = chosen.best_pro
LEFT JOIN {{ ranked }} AS contra ON contra.priority = chosen.best_contra
{%- endmacro %}
