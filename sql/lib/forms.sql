{# The counts p, q and r of a form, from n and the counts of X, of Y and of their union. #}

{% macro side(is_negated, count) -%}
{{ "(n - %s)" % count if is_negated else count }}
{%- endmacro %}

{% macro both(x_negated, y_negated, a="a", b="b", c="c") -%}
{% if x_negated and y_negated %}(n - {{ a }} - {{ b }} + {{ c }})
{%- elif x_negated %}({{ b }} - {{ c }})
{%- elif y_negated %}({{ a }} - {{ c }})
{%- else %}{{ c }}{% endif %}
{%- endmacro %}
