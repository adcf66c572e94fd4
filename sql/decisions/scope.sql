{# A scope names a set of mined rules: the values of their segment, as a list of text, so that
   other data may have other types. It is empty for rules that apply everywhere. #}
{% macro of(columns, table) -%}
[{% for name in columns %}{{ table }}.{{ name | identifier }}::VARCHAR{{ ", " if not loop.last }}{% endfor %}]::VARCHAR[]
{%- endmacro %}
