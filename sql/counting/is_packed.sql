-- Whether an average basket holds a twentieth of the items or more. Such baskets are quicker to
-- gather as bits than as lists, and covers are then the cheaper way to count.
SELECT (SELECT sum(n_rows) * count(DISTINCT segment) / count(code) FROM {{ work("codes") }})
    >= approx_count_distinct(hash({% for key in source.segment_keys %}{{ key }}, {% endfor %}transaction_id)) * 0.05
FROM {{ source.rows }}
