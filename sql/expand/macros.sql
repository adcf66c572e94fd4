{# Joins a stored table, which has the user's segment columns, to the work table `segments`. #}
{% macro join_segments(work, source, table) -%}
JOIN {{ work("segments") }} AS segments ON TRUE
{%- for name in source.segment_columns %} AND segments.segment_{{ loop.index }} IS NOT DISTINCT FROM {{ table }}.{{ name | identifier }}{% endfor %}
{%- endmacro %}

{# The stored sets of one size, with their items as columns. #}
{% macro known(work, level) -%}
(
    SELECT segment, {% for i in range(1, level + 1) %}items[{{ i }}] AS item_{{ i }}, {% endfor %}support_count, is_whole
    FROM {{ work("known") }}
    WHERE len(items) = {{ level }}
)
{%- endmacro %}

{# The level's candidates as `own`, each with its stored row as `known` and its subsets as s1, s2, ... #}
{% macro candidates_with_subsets(work, level) -%}
{{ work("candidates", level) }} AS own
{% for i in range(1, level + 1) %}
JOIN {{ work("kept", level - 1) }} AS s{{ i }} ON s{{ i }}.id = own.without_{{ i }}
{% endfor %}
LEFT JOIN {{ known(work, level) }} AS known
    ON {% for i in range(1, level + 1) %}known.item_{{ i }} = own.item_{{ i }}{{ " AND " if not loop.last }}{% endfor %}
{%- endmacro %}

{# A rule is one integer. Bit i - 1 is set if item_i is in its consequent, and its depth starts at
   this bit, so that the least rule is the cheapest. No itemset that can be listed is as long. #}
{% set DEPTH_BIT = 48 %}
