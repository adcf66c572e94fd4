-- The keys that cut the rows into {{ partitions }} ranges of about equal size, from a sample.
SELECT quantile_disc({{ key }}, [{% for cut in range(1, partitions) %}{{ cut / partitions }}{{ ", " if not loop.last }}{% endfor %}]) AS bounds
FROM {{ source.rows }}
WHERE transaction_id IS NOT NULL AND hash(transaction_id) % {{ stride }} = 0
