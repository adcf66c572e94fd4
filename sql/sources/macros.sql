{# Expressions that several steps of reading share. A column of no known type is a script's. #}

{# A column's values, free of what would merge or invent items: a collation, ENUM order, NaN. #}
{% macro plain(column) %}
{% if column.type is none -%}
CASE WHEN typeof({{ column.sql }}) IN ('FLOAT', 'DOUBLE') AND {{ column.sql }}::VARCHAR LIKE '%nan' THEN NULL ELSE {{ column.sql }} END
{%- elif column.type in ('FLOAT', 'DOUBLE') -%}
CASE WHEN NOT isnan({{ column.sql }}) THEN {{ column.sql }} END
{%- elif column.type.startswith(('ENUM', '"NULL"', 'NULL')) and not column.is_list -%}
{{ column.sql }}::VARCHAR
{%- elif column.type == 'VARCHAR' and column.may_be_collated -%}
decode(encode({{ column.sql }}))
{%- else -%}
{{ column.sql }}
{%- endif %}
{% endmacro %}

{# A blank cell turns pandas' integers into floats, so among floats -1 also names -1.0. #}
{% macro is_missing(value, missing, is_float=none) %}
{% set texts = missing | map('literal') | join(', ') %}
({{ value }}::VARCHAR IN ({{ texts }})
    OR ({{ is_float or "typeof(" ~ value ~ ") IN ('FLOAT', 'DOUBLE')" }} AND {{ short(value) }} IN ({{ texts }})))
{%- endmacro %}

{# A value, or NULL where its text is one of `missing`. #}
{% macro present(value, missing) %}
{% if missing -%}
CASE WHEN NOT {{ is_missing(value, missing) }} THEN {{ value }} END
{%- else -%}
{{ value }}
{%- endif %}
{% endmacro %}

{# The columns transaction_id, segment_1, ... A compound key with a NULL part is NULL. #}
{% macro transaction(plan, missing) %}
{% if not plan.keys -%}
row_number() OVER ()
{%- elif plan.keys | length == 1 -%}
{{ present(plain(plan.keys[0]), missing) }}
{%- else -%}
CASE WHEN {% for key in plan.keys %}{{ present(plain(key), missing) }} IS NOT NULL{{ '' if loop.last else ' AND ' }}{% endfor %}

        THEN struct_pack({% for key in plan.keys %}{{ key.name | identifier }} := {{ plain(key) }}{{ '' if loop.last else ', ' }}{% endfor %})
    END
{%- endif %} AS transaction_id
{%- for segment in plan.segments %},
    {{ present(plain(segment), missing) }} AS segment_{{ loop.index }}
{%- endfor %}
{% endmacro %}

{# A file's cell, without blanks around it; NULL when empty. Few cells need the slow trim(). #}
{% macro trimmed(cell, blanks) %}
{% if blanks -%}
CASE WHEN {% for blank in blanks %}prefix({{ cell }}, {{ blank | literal }}) OR suffix({{ cell }}, {{ blank | literal }}){{ '' if loop.last else ' OR ' }}{% endfor %}
 THEN nullif(trim({{ cell }}, {{ blanks | literal }}), '') ELSE {{ cell }} END
{%- else -%}
{{ cell }}
{%- endif %}
{% endmacro %}

{# Text in the form that a cast reads. Beside decimal commas, 1.234 is no number. #}
{% macro pointed(text, mark) %}
{% if mark == ',' %}translate({{ text }}, ',.', '.?'){% else %}{{ text }}{% endif %}
{% endmacro %}

{# A number as an item shows it: 20, not 20.0. #}
{% macro short(number) %}
regexp_replace({{ number }}::VARCHAR, '[.,]0+$', '')
{%- endmacro %}

{# Whether a user's pattern names an item. Reading a file joins accents to their letters. #}
{% macro names(pattern, item) %}
({{ item }}::VARCHAR IN ({{ pattern }}, nfc_normalize({{ pattern }})) OR (suffix({{ pattern }}, '=*') AND prefix({{ item }}::VARCHAR, {{ pattern }}[:-2])))
{%- endmacro %}
