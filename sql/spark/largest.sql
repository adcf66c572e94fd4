-- The message about the largest of the partitions' largest transactions.
SELECT message, size
FROM (
{% for part in parts %}
    {{ "UNION ALL " if not loop.first }}FROM {{ work(part) }}
{% endfor %}
)
ORDER BY size DESC, message ASC
LIMIT 1
