{# A script cannot adapt to the item column's type, so it refuses a column of lists, and a
   collation under which two different items are equal. #}
(
    SELECT 'The item column holds lists. Make a view that unnests them.' AS message
    FROM {{ rows }}
    WHERE suffix(typeof(item), ']')
    LIMIT 1
)
UNION ALL
SELECT format(
    'The item column''s collation makes one item of {} and {}. Make a view with the item COLLATE "C".',
    decode(min(encode(item::VARCHAR))), decode(max(encode(item::VARCHAR)))
)
FROM {{ rows }}
WHERE typeof(item) = 'VARCHAR'
GROUP BY item
HAVING min(encode(item::VARCHAR)) <> max(encode(item::VARCHAR))
LIMIT 1
