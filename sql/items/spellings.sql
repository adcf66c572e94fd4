-- One row is one label of one item of one segment. The counts add up over any split of the rows.
SELECT
    {% for column in source.segment_keys %}{{ column }}, {% endfor %}item,
    {{ "label" if source.has_labels else "NULL" }}::VARCHAR AS label,
    {{ "min(source_column)" if source.has_source_columns else "NULL" }}::VARCHAR AS source_column,
    count(transaction_id) AS n_rows,
    count(*) - count(transaction_id) AS n_null_keys
FROM {{ source.rows }}
GROUP BY ALL
