-- A row if some value cannot be added up.
SELECT format('`value` gives {} for the item ''{}''. It must be a number below 1e18, or NULL.', CASE WHEN isnan(value) THEN 'no number' ELSE value::VARCHAR END, item) AS message
FROM {{ source.rows }}
WHERE abs(value) >= 1e18 AND item IS NOT NULL AND transaction_id IS NOT NULL
LIMIT 1
