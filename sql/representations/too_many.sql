-- A row if the stored sets pass the limit. The search has watched only those that it extends.
SELECT format(
    'There are {:,} {} sets to store, over the limit of {:,}. Raise the threshold or `max_itemsets`.',
    count(*), {{ kind | string | literal }}, {{ limit }}
) AS message
FROM {{ work("condensed") }}
WHERE len(items) > 0
HAVING count(*) > {{ limit }}
