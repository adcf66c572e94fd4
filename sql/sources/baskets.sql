{# The baskets layout: one row for each source row, with its items in one list.
   Cells of several types become text; pandas pads whole numbers as floats, so 7.0 is 7. #}
{% from "sources/macros.sql" import plain, short, transaction %}
{% macro item(column) %}
{% if as_whole %}{{ short(plain(column)) }}
{%- elif as_text or column.type.startswith('ENUM') %}nullif({{ plain(column) }}::VARCHAR, '')
{%- elif column.type == 'VARCHAR' %}nullif({{ plain(column) }}, '')
{%- else %}{{ plain(column) }}{% endif %}
{% endmacro %}
SELECT
    {{ transaction(plan, missing) }},
    list_filter(
{% if separator %}
        list_transform(
            string_split({{ plain(plan.cells[0]) }}, {{ separator | literal }}),
            lambda cell: nullif(trim(cell), '')
        ),
{% else %}
{% set cells = plan.cells | rejectattr('is_list') | list %}
{% if cells %}
        [{% for column in cells %}{{ item(column) }}, {% endfor %}]
{% endif %}
{% for column in plan.cells | selectattr('is_list') %}
        {{ '|| ' if cells or not loop.first else '' -}}
        coalesce(list_transform({{ column.sql }}, lambda cell: {{ item(column.element('cell')) }}), [])
{% endfor %},
{% endif %}
        lambda item: item IS NOT NULL
    ) AS items
FROM {{ rows }}
