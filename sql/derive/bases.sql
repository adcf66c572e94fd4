{# The basis rules that can cover a wanted rule, as `basis`, with their sides `g` and `h`, and the
   class `a` of g. A rule has no more confidence or M_GK than the basis rule that covers it; the
   mirrored forms, with a negated antecedent, can have more. #}
{% import "lib/measures.sql" as measures %}
{% macro useful(condition, is_mirrored) -%}
(
    FROM {{ stored("_rule_counts") }}
    WHERE {{ condition }}
{% if not is_mirrored %}
        AND {{ measures.meets_thresholds("1", wanted) }}
{% endif %}
) AS basis
JOIN {{ work("basis_sides") }} AS g ON g.side_id = basis.antecedent_id
JOIN {{ work("basis_sides") }} AS h ON h.side_id = basis.consequent_id
JOIN {{ work("classes") }} AS a ON a.class = g.class
{%- endmacro %}

{# Whether a class could be the first, or the second, side of a principal rule that is needed. #}
{% macro may_be_first(class, is_mirrored) -%}
({{ class }}.may_lead{% if is_mirrored %} OR {{ class }}.may_follow AND {{ class }}.is_frequent{% endif %})
{%- endmacro %}

{% macro may_be_second(class, is_mirrored) -%}
({{ class }}.may_follow{% if is_mirrored %} OR {{ class }}.may_lead{% endif %})
{%- endmacro %}
