{# The source's rows that pass `where`, with `value` as _value. The columns of files and frames
   have names of ours; `typing` adds those that the user's SQL names, as numbers where they are.
   A value that is no number becomes NaN, which is refused later. A line break ends any comment in that SQL. #}
{% from "sources/macros.sql" import pointed, present %}
SELECT *{% if value %}, CASE WHEN ({{ value }}
) IS NOT NULL THEN coalesce(TRY_CAST(({{ value }}
) AS DOUBLE), 'nan'::DOUBLE) END AS _value{% endif %}

{% if typing %}
FROM (
    SELECT
        *,
{% for column, type in typing.items() %}
{% set cell = present(column.sql, missing if column.decimal_mark else []) %}
{% if type is none %}
        {{ cell }} AS {{ column.name | identifier }},
{% else %}
        {{ pointed(cell, column.decimal_mark if type == 'DOUBLE' else '.') }}::{{ type }} AS {{ column.name | identifier }},
{% endif %}
{% endfor %}
    FROM {{ rows }}
)
{% else %}
FROM {{ rows }}
{% endif %}
{% if where %}
WHERE ({{ where }}
)
{% endif %}
