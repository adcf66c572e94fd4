{# The rows of delimited text, each cell as text. There is a copy for each order of the columns.
   Every option is set, and a row of another width is an error. #}
{% from "sources/macros.sql" import trimmed %}
{% for (places, width), copy in copies.items() %}
SELECT
{% for place in places %}
    {{ trimmed('c' ~ place, blanks) }} AS {{ cells[loop.index0] }},
{% endfor %}
FROM read_csv(
    {{ copy.path | literal }},
    columns = { {% for place in range(width) %}c{{ place }}: 'VARCHAR', {% endfor %} },
    delim = {{ separator | literal }}, quote = '"', escape = '"', new_line = '\n',
    header = false, auto_detect = false, strict_mode = true
)
WHERE coalesce({% for place in range(width) %}c{{ place }}, {% endfor %}NULL) IS NOT NULL
{{ '' if loop.last else 'UNION ALL' }}
{% endfor %}
