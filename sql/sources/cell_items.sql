{# Long rows from cells. A first cell with no item stays, to show that its transaction exists. #}
SELECT
    cells.* EXCLUDE (position, text),
{% if has_source_columns %}
    CASE WHEN meaning.item IS NOT NULL THEN meaning.name END AS source_column,
{% endif %}
    meaning.item
FROM {{ work("source_cells") }} AS cells
LEFT JOIN {{ work("source_value_items") }} AS meaning USING (position, text)
WHERE meaning.item IS NOT NULL OR cells.position = 1
