-- Names the transaction with the most items.
SELECT format(
    'Transaction {} holds {:,} items, and over {:,} items are frequent: too many pairs to count. '
        || 'Drop it with `max_basket_size={}`, or raise `min_support`.',
    transaction_id::VARCHAR, count(DISTINCT item), {{ limit }}, {{ limit }}
) AS message, count(DISTINCT item) AS size
FROM {{ source.rows }}
WHERE transaction_id IS NOT NULL
GROUP BY {% for key in source.segment_keys %}{{ key }}, {% endfor %}transaction_id
ORDER BY count(DISTINCT item) DESC, transaction_id ASC
LIMIT 1
