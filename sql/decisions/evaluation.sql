-- One row is one rule in one segment of the source, beside its numbers as mined.
-- Holm: of a segment's m p-values, the i-th smallest is multiplied by m - i + 1, and none may then
-- fall below an earlier one. Ties get the same value, in whichever order they are numbered.
{% import "lib/measures.sql" as measures %}
{% import "lib/results.sql" as results %}
{% set carried = ["rule_id", "rule", "basis", "antecedent", "consequent", "antecedent_negated", "consequent_negated", "itemset"] %}
{% set tests = ["fisher_p_value", "holm_p_value", "holds_up"] %}
{% set as_mined = ["support", "confidence", "lift"] %}
WITH corrected AS (
    SELECT
        * EXCLUDE (scaled),
        n AS n_transactions,
        least(1, max(scaled) OVER (PARTITION BY segment ORDER BY fisher_p_value ASC)) AS holm_p_value,
        {{ measures.dependence() }} > 0 AND holm_p_value <= {{ alpha | literal }} AS holds_up
    FROM (
        SELECT *, fisher_p_value * row_number() OVER (PARTITION BY segment ORDER BY fisher_p_value DESC) AS scaled
        FROM {{ work("tested_rules") }}
    )
),
measured AS ({% call measures.with_measures() %}FROM corrected{% endcall %})
SELECT
    {{ results.segment_columns(source) }}
{% for name in carried %}
    {{ "mined" if name == "basis" else "measured" }}.{{ name }},
{% endfor %}
    measured.* EXCLUDE (segment, {{ (carried | reject("eq", "basis") | list + tests) | join(", ") }}{{ ", support_value" if has_value }}),
{% for name in tests %}
    measured.{{ name }},
{% endfor %}
{% for name in as_mined %}
    mined.{{ name }} AS mined_{{ name }},
{% endfor %}
{% if has_value %}
    measured.support_value,
{% endif %}
FROM measured
JOIN {{ work("segments") }} AS segments ON segments.segment = measured.segment
LEFT JOIN (FROM {{ stored(table) }} WHERE {{ (mined_positions is not none) | literal }}) AS mined
    ON mined.rule_id = measured.rule_id
{% for position in mined_positions or [] %}
    AND mined.{{ segment_columns[loop.index0] | identifier }}::VARCHAR IS NOT DISTINCT FROM segments.segment_{{ position }}::VARCHAR
{% endfor %}
ORDER BY measured.segment ASC, measured.fisher_p_value ASC, measured.llr DESC, measured.rule_id ASC
