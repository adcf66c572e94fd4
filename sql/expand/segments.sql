-- The result's segments, numbered from 0, in the form that the search has them.
SELECT
    (row_number() OVER () - 1)::INTEGER AS segment,
{% for name in source.segment_columns %}
    run.{{ name | identifier }} AS segment_{{ loop.index }},
{% endfor %}
    run.n_transactions AS n,
    run.min_count
FROM {{ stored("run") }} AS run
