-- A row if the search has not ended within the levels that were unrolled.
SELECT 'The data has generators of over {{ depth }} items. Write the script again with '
    || '`levels={{ depth + 4 }}`, or cut the search with `max_generator_length={{ depth }}`, '
    || 'or raise `min_support`.' AS message
WHERE EXISTS (FROM {{ work("kept", depth + 1) }})
