-- Partitions hold disjoint transactions, so their counts add up.
SELECT * EXCLUDE (support_count), sum(support_count)::BIGINT AS support_count
FROM (
{% for part in parts %}
    {{ "UNION ALL " if not loop.first }}FROM {{ work(part) }}
{% endfor %}
)
GROUP BY ALL
