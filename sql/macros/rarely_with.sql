{# One row for each item that has a negative rule with the given one, in either direction. Both
   directions share one 2x2 table, so the rule from the given item is shown where there is one. #}
{% import "lib/own_result.sql" as own with context %}
{% import "macros/parts.sql" as parts with context %}
WITH _asked AS (SELECT item AS _item)
FROM {% call own.as_text() %}
WITH _pairs AS (
    SELECT
        _own.*,
        _own.antecedent[1] = cast_to_type(_asked._item, _own.antecedent[1]) AS _is_forward,
        CASE WHEN _is_forward THEN _own.consequent[1] ELSE _own.antecedent[1] END AS _other
    FROM _asked, {{ own.table_in_text("_all_rules") }} AS _own
    WHERE _own.consequent_negated AND len(_own.antecedent) = 1 AND len(_own.consequent) = 1
        AND list_contains(_own.itemset, cast_to_type(_asked._item, _own.antecedent[1]))
)
SELECT
    {{ parts.segment_of("_pairs") }}_other AS item,
    _items.label AS label,
    _pairs.antecedent_count - _pairs.support_count AS observed,
    _pairs.antecedent_count * (_run.n_transactions - _pairs.consequent_count) / _run.n_transactions::DOUBLE AS expected,
    _pairs.llr AS llr,
    _pairs.rule_id AS rule_id,
    _pairs.rule AS rule
FROM _pairs
JOIN {{ own.table_in_text("items") }} AS _items ON _items.item = _other AND {{ parts.same_segment("_items", "_pairs") }}
JOIN {{ own.table_in_text("run") }} AS _run ON {{ parts.same_segment("_run", "_pairs") }}
QUALIFY row_number() OVER (
    PARTITION BY {% for name in parts.segments %}_pairs.{{ name }}, {% endfor %}_other ORDER BY _is_forward DESC
) = 1
ORDER BY round(_pairs.llr, 6) DESC, _other ASC
{% endcall %}
