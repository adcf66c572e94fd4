-- A block is one form between two families. Its rules, one for each two members that do not clash,
-- all have the same counts, so they are tested here, once. A form with a negated antecedent is
-- derived if it is valid and so is the principal rule in either direction.
{% import "lib/measures.sql" as measures %}
{% import "lib/forms.sql" as counts %}
{% macro is_valid(x_negated, y_negated, thresholds, a="a", b="b") -%}
{{ measures.is_valid(
    (x_negated != y_negated) | literal, "tables", thresholds,
    p=counts.side(x_negated, a), q=counts.side(y_negated, b), r=counts.both(x_negated, y_negated, a, b),
) }}
{%- endmacro %}
WITH links AS (
    SELECT a, b, c FROM {{ work("links") }}
{% if is_mirrored %}
    UNION
    SELECT b, a, c FROM {{ work("links") }}
{% endif %}
),
tables AS MATERIALIZED (
    SELECT
        2 * x.class AS antecedents,
        2 * y.class + {{ consequent_offset }} AS consequents,
        y.is_frequent,
        x.support_count AS a, y.support_count AS b, c,
        n, min_count, z_positive, z_negative
    FROM links
    JOIN {{ work("classes") }} AS x ON x.class = links.a
    JOIN {{ work("classes") }} AS y ON y.class = links.b
    JOIN {{ work("segments") }} AS segments ON segments.segment = x.segment
    WHERE x.may_lead AND y.may_follow
)
{% for x_negated, y_negated in forms %}
{% set p, q, r = counts.side(x_negated, "a"), counts.side(y_negated, "b"), counts.both(x_negated, y_negated) %}
{{ "UNION ALL" if not loop.first }}
SELECT
    antecedents, consequents,
    {{ x_negated | literal }} AS antecedent_negated,
    {{ y_negated | literal }} AS consequent_negated,
    n, {{ p }} AS p, {{ q }} AS q, {{ r }} AS r
FROM tables
WHERE {{ is_valid(x_negated, y_negated, wanted) }}
{% if min_lift %}
    AND (n * {{ r }})::HUGEINT * {{ min_lift.denominator }} >= ({{ p }} * {{ q }})::HUGEINT * {{ min_lift.numerator }}
{% endif %}
{% if x_negated %}
    AND is_frequent
    AND ({{ is_valid(false, not y_negated, mined) }} OR {{ is_valid(false, not y_negated, mined, "b", "a") }})
{% endif %}
{% endfor %}
