{# A hierarchy that has none of the items is the wrong one, or is keyed by something else. #}
SELECT format(
    '`hierarchy` has none of the items, such as ''{}''. Its first column must hold the items{}.',
    min(item::VARCHAR),
    (SELECT coalesce(', but holds ''' || min(item) || '''', '') FROM {{ work("source_hierarchy") }})
) AS message
FROM {{ work("source_items") }}
HAVING count(*) > 0 AND count(category) = 0
