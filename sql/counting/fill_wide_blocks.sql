-- Whether some covers would fill three quarters of the rows that hold {{ merged }} of their blocks each.
{% import "lib/bits.sql" as bits %}
SELECT avg(n_blocks) > {{ merged * 0.75 }}
FROM (SELECT count(*) AS n_blocks FROM {{ work(covers) }} GROUP BY id, {{ bits.wide_block(merged) }})
