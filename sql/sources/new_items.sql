{# One row for each item that stays and what it becomes: its category, or else itself.
   A category belongs to a column of a table only if all of its items do. #}
SELECT
    items.item AS old_item,
    {{ 'coalesce(category, items.item::VARCHAR)' if has_hierarchy else 'items.item' }} AS new_item,
    category,
    CASE WHEN min(source_column) OVER same = max(source_column) OVER same THEN source_column END
        AS source_column
FROM {{ work("source_items") }} AS items
{% if excludes %}
ANTI JOIN {{ work("source_excluded") }} AS by_item ON by_item.item = items.item::VARCHAR
ANTI JOIN {{ work("source_excluded") }} AS by_category ON by_category.item = items.category
{% endif %}
WINDOW same AS (PARTITION BY coalesce(category, items.item::VARCHAR))
