{# One row for each form between two itemsets. Validity rises with r, so an interval decides it
   when both ends agree. #}
{% import "lib/forms.sql" as forms %}
{% import "lib/measures.sql" as measures %}
{% import "lib/own_result.sql" as own with context %}
{% import "lib/results.sql" as results %}
{% import "macros/parts.sql" as parts with context %}
{% macro meets(limits) %}{{ measures.meets_thresholds("min_count", limits, r="_most") }}{% endmacro %}
WITH _asked AS (SELECT x AS _given_x, y AS _given_y)
FROM {% call own.as_text() %}
WITH {% include "macros/explain_sides.sql" %},
{% include "macros/explain_counts.sql" %},
_forms AS (
    SELECT
        _sides.*, _form.*, _low, _high,
        _x_negated <> _y_negated AS _is_negative,
        CASE WHEN _x_negated THEN n - _a ELSE _a END AS p,
        CASE WHEN _y_negated THEN n - _b ELSE _b END AS q,
        list_sort([CASE _place
{% for x_negated, y_negated in form_flags.values() %}
            WHEN {{ loop.index }} THEN {{ forms.both(x_negated, y_negated, "_a", "_b", "_c") }}
{% endfor %}
        END FOR _c IN [_low, _high]], 'ASC') AS _ends,
        _ends[1] AS _least,
        _ends[2] AS _most
    FROM _sides
    JOIN (SELECT _segment, min(_c) AS _low, max(_c) AS _high FROM _tables GROUP BY _segment) USING (_segment)
    CROSS JOIN (VALUES
{% for name, (x_negated, y_negated) in form_flags.items() %}
        ({{ loop.index }}, '{{ name }}', {{ x_negated | literal }}, {{ y_negated | literal }}){{ "," if not loop.last }}
{% endfor %}
    ) AS _form (_place, form, _x_negated, _y_negated)
),
_judged AS MATERIALIZED (
    SELECT *,
        CASE
            WHEN _stranger IS NOT NULL THEN 'the item ' || _stranger || ' does not occur'
            WHEN _is_tautology THEN 'it has two values of one column'
            WHEN NOT _x_negated AND coalesce(_a, 0) < min_count THEN 'the antecedent is not frequent'
            WHEN NOT _y_negated AND coalesce(_b, 0) < min_count THEN 'the consequent is not frequent'
            WHEN _a + _b IS NULL THEN NULL
            WHEN _most < min_count THEN 'its support_count is below min_count, ' || min_count
            WHEN NOT {{ meets({"min_confidence": 0, "min_mgk": 0}) }} THEN 'its lift is not above 1'
{% if thresholds.min_confidence %}
            WHEN NOT {{ meets({"min_confidence": thresholds.min_confidence, "min_mgk": 0}) }} THEN 'its confidence is below min_confidence'
{% endif %}
{% if thresholds.min_mgk %}
            WHEN NOT {{ meets(thresholds) }} THEN 'its mgk is below min_mgk'
{% endif %}
            WHEN NOT {{ measures.passes_test("_is_negative", "_forms", r="_most") }}
                THEN 'it fails the test: z is below ' || round(CASE WHEN _is_negative THEN z_negative ELSE z_positive END, 2)
        END AS _fault,
        CASE WHEN _fault IS NOT NULL THEN FALSE
            WHEN _a + _b IS NOT NULL AND {{ measures.is_valid("_is_negative", "_forms", thresholds, r="_least") }} THEN TRUE
        END AS is_valid
    FROM _forms
),
{% include "macros/explain_covers.sql" %},
_measured AS (
    {% call measures.with_measures() %}SELECT _segment, _place, n, p, q, _least AS r FROM _judged WHERE _least = _most AND p + q IS NOT NULL{% endcall %}

)
SELECT
    {{ parts.segment_of("_judged") }}form,
    is_valid,
    CASE
        WHEN NOT is_valid THEN _fault
        WHEN _a + _b IS NULL THEN 'a side is not frequent, so the result does not have its count'
        WHEN is_valid IS NULL THEN 'the result does not fix its support_count closely enough'
        WHEN _basis IS NOT NULL THEN 'it is in rules'
        WHEN _in_shortlist THEN 'it is in shortlist'
        WHEN _cover_id IS NOT NULL THEN 'it follows from the rule in covered_by, and derive lists it'
        WHEN {{ is_sign_missing }} THEN 'the bases of its sign were not mined'
        WHEN NOT is_complete OR {{ is_constrained | literal }} THEN 'antecedent, consequent or max_generator_length may have left it out'
        WHEN least(_a, _b) < min_count THEN 'a side is not frequent, so it is not derived'
        ELSE 'no rule with a plain antecedent on these sides is valid, so it is not derived'
    END AS reason,
    _cover_rule AS covered_by,
    _cover_id AS covered_by_id,
    coalesce(_in_shortlist, FALSE) AS in_shortlist,
    CASE WHEN _a + _b IS NOT NULL THEN _least END AS min_support_count,
    CASE WHEN _a + _b IS NOT NULL THEN _most END AS max_support_count,
    {{ results.rule_columns("_x_side", "_y_side", "_x_negated", "_y_negated", "_basis") }},
    p AS antecedent_count,
    q AS consequent_count,
    _measured.* EXCLUDE (_segment, _place, antecedent_count, consequent_count)
FROM _judged
LEFT JOIN _covers USING (_segment, _place)
LEFT JOIN _listed USING (_segment, _place)
LEFT JOIN _measured USING (_segment, _place)
ORDER BY _segment ASC, _place ASC
{% endcall %}
