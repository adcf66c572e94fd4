-- One row is one item to add to one basket. Batches hold whole baskets, so their rows stand as is.
{% import "lib/results.sql" as results %}
SELECT {{ results.segment_columns(source) }}chosen.* EXCLUDE (segment)
FROM ({% for part in parts %}{{ " UNION ALL " if not loop.first }}FROM {{ work(part) }}{% endfor %}) AS chosen
JOIN {{ work("segments") }} AS segments ON segments.segment = chosen.segment
ORDER BY chosen.segment ASC, chosen.transaction_id ASC, chosen.rank ASC
