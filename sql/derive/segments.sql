-- Each segment with the levels at which it was mined.
SELECT
    (row_number() OVER ())::INTEGER AS segment,
{% for name in segment_columns %}
    {{ name | identifier }} AS segment_{{ loop.index }},
{% endfor %}
    n_transactions AS n, min_count, z_positive, z_negative
FROM {{ stored("run") }}
