-- About how many transactions there are. A sum over pieces of the source can only be too high.
SELECT
    'transactions' AS counted,
    approx_count_distinct(hash({% for key in source.segment_keys %}{{ key }}, {% endfor %}transaction_id)) AS support_count
FROM {{ source.rows }}
