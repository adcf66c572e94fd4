{# Pieces of the stored macros. Import this with context.

   DuckDB pastes a macro's arguments into its body, where a caller's column could be taken for one
   of ours, and a parameter hides any column of its name. So each macro first reads its arguments in
   a SELECT that has no table, and names its parameters nowhere else. #}
{% import "lib/own_result.sql" as own with context %}
{% set segments = source.segment_columns | map("identifier") | list %}

{# The segment columns of a table, each followed by a comma. #}
{% macro segment_of(table) -%}
{% for name in segments %}{{ table }}.{{ name }} AS {{ name }}, {% endfor %}
{%- endmacro %}

{% macro same_segment(a, b) -%}
{% for name in segments %}{{ a }}.{{ name }} IS NOT DISTINCT FROM {{ b }}.{{ name }} AND {% endfor %}TRUE
{%- endmacro %}

{# Whether a table's row is in the segment that a scalar macro was given: one value, or a row. #}
{% macro in_asked_segment(table) -%}
{% for name in segments %}{{ table }}.{{ name }} IS NOT DISTINCT FROM cast_to_type(
    _asked._segment{{ "[%d]" % loop.index if segments | length > 1 }}, {{ table }}.{{ name }}
) AND {% endfor %}TRUE
{%- endmacro %}

{# Whether a row of `generators` fixes an itemset: it lies between the generator and its closure. #}
{% macro fixes(row, itemset) -%}
list_has_all({{ itemset }}, {{ row }}.generator) AND list_has_all({{ row }}.closure, {{ itemset }})
{%- endmacro %}

{% macro cut_error() -%}
error('max_generator_length cut this result, and it does not fix that itemset. Mine without it.')
{%- endmacro %}
