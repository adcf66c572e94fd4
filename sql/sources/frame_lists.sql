{# A frame's rows again, after pandas unnested its column of baskets to give the items one type. #}
SELECT
{% for column in records.columns %}
{% if column == items %}
    coalesce(list({{ column.sql }}) FILTER ({{ column.sql }} IS NOT NULL), []) AS {{ column.sql }},
{% else %}
    any_value({{ column.sql }}) AS {{ column.sql }},
{% endif %}
{% endfor %}
FROM {{ records.sql }}
GROUP BY _basket
ORDER BY _basket ASC
