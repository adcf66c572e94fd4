-- The rows of `run`, numbered from 0 in the order of the segments' values.
SELECT
{% for name in segment_columns %}
    {{ name | identifier }} AS key_{{ loop.index }},
{% endfor %}
    n_transactions AS n,
    row_number() OVER (
        {% for name in segment_columns %}{{ "ORDER BY" if loop.first else "," }} run.{{ name | identifier }} ASC NULLS LAST{% endfor %}
    ) - 1 AS segment
FROM {{ stored("run") }} AS run
