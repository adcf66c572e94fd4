{# A rule's numbers, from its BIGINT counts: n transactions, p with the antecedent, q with the
   consequent, r with both. Negated sides are already counted as negated. #}
{% import "lib/normal.sql" as normal %}

{% macro dependence(n="n", p="p", q="q", r="r") -%}
({{ n }} * {{ r }} - {{ p }} * {{ q }})
{%- endmacro %}

{% macro z(n="n", p="p", q="q", r="r") -%}
{{ dependence(n, p, q, r) }} / sqrt(nullif({{ n }}::DOUBLE * {{ p }} * ({{ n }} - {{ q }}), 0))
{%- endmacro %}

{# The G statistic. Rounding can leave the sum a hair below zero. #}
{% macro llr(n="n", p="p", q="q", r="r") -%}
{% set not_p, not_q = "(%s - %s)" % (n, p), "(%s - %s)" % (n, q) %}
greatest(0, 2 * (
{% for cell, row, column in [
    (r, p, q),
    ("(%s - %s)" % (p, r), p, not_q),
    ("(%s - %s)" % (q, r), not_p, q),
    ("(%s - %s + %s)" % (not_p, q, r), not_p, not_q),
] %}
    {{ "+ " if not loop.first }}CASE WHEN {{ cell }} > 0
        THEN {{ cell }} * ln(({{ cell }} * {{ n }})::DOUBLE / ({{ row }} * {{ column }})) ELSE 0 END
{% endfor %}
))
{%- endmacro %}

{# Whether llr is at least `level`. It is at most twice chi-squared, which needs no logarithms. #}
{% macro llr_reaches(level) -%}
CASE WHEN {{ dependence() }}::DOUBLE * {{ dependence() }} * n * 2.000001 >= {{ level }} * p * q * (n - p) * (n - q)
    THEN {{ llr() }} >= {{ level }} ELSE FALSE END
{%- endmacro %}

{# Frequent, positively dependent, and up to `thresholds.min_confidence` and `thresholds.min_mgk`.
   Those two are Fractions, and are compared in integers. #}
{% macro meets_thresholds(min_count, thresholds, n="n", p="p", q="q", r="r") -%}
{% set confidence, mgk = thresholds.min_confidence, thresholds.min_mgk %}
({{ r }} >= {{ min_count }} AND {{ dependence(n, p, q, r) }} > 0
{% if confidence %}
    AND {{ r }} * {{ confidence.denominator }} >= {{ p }} * {{ confidence.numerator }}
{% endif %}
{% if mgk %}
    AND {{ dependence(n, p, q, r) }}::HUGEINT * {{ mgk.denominator }}
        >= ({{ p }} * ({{ n }} - {{ q }}))::HUGEINT * {{ mgk.numerator }}
{% endif %}
)
{%- endmacro %}

{# The intensity test. `is_negative` says that exactly one side is negated; `levels` names a row
   that has z_positive and z_negative. #}
{% macro passes_test(is_negative, levels, n="n", p="p", q="q", r="r") -%}
(({{ r }} = {{ p }} AND NOT {{ is_negative }}) OR {{ z(n, p, q, r) }}
    >= CASE WHEN {{ is_negative }} THEN {{ levels }}.z_negative ELSE {{ levels }}.z_positive END)
{%- endmacro %}

{# Validity. `levels` also has min_count. #}
{% macro is_valid(is_negative, levels, thresholds, n="n", p="p", q="q", r="r") -%}
({{ meets_thresholds(levels ~ ".min_count", thresholds, n, p, q, r) }}
    AND {{ passes_test(is_negative, levels, n, p, q, r) }})
{%- endmacro %}

{# A condition on several joined tables. Given its parts, the optimizer may join two of the tables on
   an inequality alone, which takes quadratic time. #}
{% macro after_joins() %}coalesce({{ caller() | trim }}, FALSE){% endmacro %}

{# The rows of the caller's SELECT, with n, p, q and r replaced by the rule columns from
   `antecedent_count` to `p_value`. #}
{% macro with_measures() -%}
SELECT
    * EXCLUDE (n, p, q, r, _dependence, _z, _llr, _root, _z_tail, _root_tail),
    p AS antecedent_count,
    q AS consequent_count,
    r AS support_count,
    r::DOUBLE / n AS support,
    r::DOUBLE / nullif(p, 0) AS confidence,
    (n * r)::DOUBLE / nullif(p * q, 0) AS lift,
    _dependence::DOUBLE / (n * n) AS leverage,
    CASE WHEN r < p THEN (p * (n - q))::DOUBLE / (n * (p - r))
        WHEN p > 0 AND q < n THEN 'infinity'::DOUBLE END AS conviction,
    _dependence::DOUBLE / nullif(p * CASE WHEN _dependence > 0 THEN n - q ELSE q END, 0) AS mgk,
    _z AS z,
    CASE WHEN _z > 0 THEN 1 - _z_tail ELSE _z_tail END AS intensity,
    _llr AS llr,
    CASE WHEN _dependence > 0 THEN _root_tail ELSE 1 - _root_tail END AS p_value
FROM (
    SELECT *, {{ normal.tail("_z") }} AS _z_tail, {{ normal.tail("_root") }} AS _root_tail
    FROM (
        SELECT
            *,
            {{ dependence() }} AS _dependence,
            {{ z() }} AS _z,
            {{ llr() }} AS _llr,
            sqrt(_llr) AS _root
        FROM ({{ caller() }})
    )
)
{%- endmacro %}
