{# How many rows lost their item to `exclude_items`. #}
SELECT coalesce(sum(row_count), 0)::BIGINT
FROM (SELECT DISTINCT item, row_count FROM {{ work("source_items") }}) AS items
ANTI JOIN {{ work("source_new_items") }} AS kept ON kept.old_item = items.item
