-- The spellings of several sets of rows, added up: one row is one label of one item of one segment.
SELECT
    * EXCLUDE (n_rows, n_null_keys),
    sum(n_rows)::BIGINT AS n_rows,
    sum(n_null_keys)::BIGINT AS n_null_keys
FROM (
{% for part in parts %}
    {{ "UNION ALL " if not loop.first }}FROM {{ work(part) }}
{% endfor %}
)
GROUP BY ALL
