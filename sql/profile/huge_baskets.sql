-- A row if the transactions of over {{ limit }} items hold a fifth or more of all pairs of items.
SELECT
    sum(support_count) FILTER (size > {{ limit }}) AS count,
    sum(pairs) FILTER (size > {{ limit }}) / sum(pairs) AS pair_share
FROM (SELECT *, support_count::DOUBLE * size * (size - 1) AS pairs FROM {{ work("basket_sizes") }})
HAVING pair_share >= 0.2
