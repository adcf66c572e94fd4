{# One row: how many of the items have no category, and a few of them. #}
SELECT count(*) AS count, min(new_item, 3) AS examples
FROM {{ work("source_new_items") }}
WHERE category IS NULL
