{# One row: the number of source rows, and of the cells that held something but gave no item. #}
SELECT
    (SELECT count(*) FROM {{ work("source_cells") }} WHERE position = 1) AS row_count,
{% if is_onehot %}
    sum(cell_count) FILTER (number < 0 AND NOT is_missing) AS negative_quantities,
{% endif %}
    sum(cell_count) FILTER (is_missing) AS missing_values
FROM {{ work("source_values") }}
