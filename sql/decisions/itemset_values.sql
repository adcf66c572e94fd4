-- Batches hold disjoint baskets, so what a bundle earned in each adds up.
SELECT segment, itemset_id, sum(value)::DOUBLE AS value
FROM ({% for part in parts %}{{ " UNION ALL " if not loop.first }}FROM {{ work(part) }}{% endfor %})
GROUP BY ALL
