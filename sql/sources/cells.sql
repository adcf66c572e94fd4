{# One row for each cell that may give an item: the position of its column, and its text.
   Each row's first cell is always kept, so that a transaction with no items still counts.
   One-hot cells are mostly zeros, which go before they are turned into text. #}
{% from "sources/macros.sql" import plain, transaction %}
{% set types = plan.cells | map(attribute='type') | unique | list %}
{% set is_onehot = plan.layout == 'onehot' %}
{% set are_numbers = is_onehot and (types == ['BOOLEAN'] or plan.cells | rejectattr('is_number') | list == []) %}
SELECT * EXCLUDE (cell), cell::VARCHAR AS text
FROM (
    SELECT
        * EXCLUDE (cells),
        unnest({{ range(1, plan.cells | length + 1) | list | literal }}) AS position,
        unnest(cells) AS cell
    FROM (
        SELECT
            {{ transaction(plan, missing) }},
            [
{% for column in plan.cells %}
                {{ column.sql if are_numbers else plain(column) ~ '::VARCHAR' }},
{% endfor %}
            ] AS cells
        FROM {{ rows }}
    )
)
{% if are_numbers %}
WHERE position = 1 OR cell::BOOLEAN
{% elif is_onehot %}
WHERE position = 1 OR cell NOT IN ('0', 'false', 'False', 'FALSE', '0.0')
{% else %}
WHERE position = 1 OR cell IS NOT NULL
{% endif %}
