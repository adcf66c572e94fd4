{# What `exclude_items` can name: the items, and their categories. #}
SELECT unnest([item::VARCHAR, category]) AS item FROM {{ work("source_items") }}
