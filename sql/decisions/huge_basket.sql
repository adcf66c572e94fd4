-- A row if a basket is too large to walk: the work grows with the square of its size.
SELECT format(
    'The transaction {} has {:,} items that are in rules, and the limit is {:,}. '
        || 'Check `transaction`, or drop it with `max_basket_size={}`.',
    transaction_id::VARCHAR, len(items), {{ limit }}, {{ limit }}
) AS message
FROM {{ work("walked_baskets") }}
WHERE len(items) > {{ limit }}
ORDER BY len(items) DESC, transaction_id ASC
LIMIT 1
