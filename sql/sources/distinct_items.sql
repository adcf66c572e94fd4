{# One row for each item of the source and each category of it (NULL if none), with its rows. #}
SELECT items.*, {{ 'hierarchy.category' if has_hierarchy else 'NULL::VARCHAR' }} AS category
FROM (
    SELECT
        item,
        {{ 'min(source_column)' if source.has_source_columns else 'NULL::VARCHAR' }} AS source_column,
        count(*) AS row_count
    FROM {{ source.rows }}
    WHERE item IS NOT NULL
    GROUP BY item
) AS items
{% if has_hierarchy %}
LEFT JOIN {{ work("source_hierarchy") }} AS hierarchy ON hierarchy.item = items.item::VARCHAR
{% endif %}
