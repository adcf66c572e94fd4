{# Long rows with their new items. An excluded item becomes NULL, so that n stays. #}
SELECT old.* REPLACE (
{% if source.has_labels %}
    CASE WHEN new.new_item IS NOT NULL THEN coalesce(new.category, old.label) END AS label,
{% endif %}
{% if source.has_source_columns %}
    new.source_column AS source_column,
{% endif %}
    new.new_item AS item
)
FROM {{ source.rows }} AS old
LEFT JOIN {{ work("source_new_items") }} AS new ON new.old_item = old.item
