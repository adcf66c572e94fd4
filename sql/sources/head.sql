{# The first rows of a source, each as a list of texts, from which its layout is told. #}
{% from "sources/macros.sql" import plain %}
SELECT list_transform([
{% for column in records.columns %}
    {{ plain(column) }}::VARCHAR,
{% endfor %}
], lambda cell: coalesce(cell, '')) AS cells
FROM (FROM {{ records.sql }} LIMIT {{ size }})
