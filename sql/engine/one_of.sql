-- Several ways to the same rows. DuckDB plans only the one whose flag holds.
{% for flag, select in ways %}
{{ "UNION ALL " if not loop.first }}SELECT * FROM (
{{ select }}
) WHERE {{ flag }}
{% endfor %}
