{# The standard normal distribution, which DuckDB lacks. Pass column names: arguments repeat. #}

{# Q(x) / phi(x) for x >= 0, to a relative 1e-13. scripts/fit_normal_tail.py made the polynomial. #}
{% macro mills_ratio(x) -%}
list_reduce([
    1.5870480357276337e-08, 3.2756928070497411e-08, -1.3680640621599724e-07,
    -3.7124270107580684e-07, 5.7850149166295793e-07, 2.5314082524336638e-06,
    -1.4926287516590638e-06, -1.4814876164665709e-05, 1.7501578154581836e-06,
    8.8082341944966918e-05, -4.7672405892722004e-06, -5.7926541062784805e-04,
    3.3424115605258767e-04, 4.0878550121832436e-03, -8.7222948407184777e-03,
    -1.8900450800018679e-02, 1.5139176228487908e-01, -4.6754096300083253e-01,
    9.7040955486825797e-01, -1.5237709108199564e+00, 1.8932190633084827e+00
], lambda total, coefficient: total * (({{ x }} - 4) / ({{ x }} + 4)) + coefficient) / ({{ x }} + 4)
{%- endmacro %}

{# Q(|x|): the smaller tail. It keeps its relative precision far beyond where 1 - Phi is 0. #}
{% macro tail(x) -%}
exp(-{{ x }} * {{ x }} / 2) / sqrt(2 * pi()) * {{ mills_ratio("abs(" ~ x ~ ")") }}
{%- endmacro %}

{# The x with Q(x) = level, by Newton's method on ln Q. From level 0.5 on it is 0, which every
   positive dependence passes. #}
{% macro critical(level) -%}
CASE WHEN {{ level }} >= 0.5 THEN 0 ELSE list_reduce(
    list_resize([sqrt(-2 * ln({{ level }}))], 9),
    lambda x, step: [
        x + ratio * (ln(ratio / sqrt(2 * pi())) - x * x / 2 - ln({{ level }}))
        FOR ratio IN [{{ mills_ratio("x") }}]
    ][1]
) END
{%- endmacro %}
