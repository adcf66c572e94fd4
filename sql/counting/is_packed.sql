-- Whether an average basket holds a twentieth of the items or more. Such baskets are quicker to
-- gather as bits than as lists, and covers are then the cheaper way to count.
SELECT (SELECT sum(n_rows) * count(DISTINCT segment) / count(code) FROM {{ work("codes") }})
    >= support_count * 0.05
FROM {{ estimate }}
