{# The long layout: one row for each source row, under the names that mining reads. #}
{% from "sources/macros.sql" import plain, present, transaction %}
SELECT
    {{ transaction(plan, missing) }},
{% if plan.label %}
    {{ present(plain(plan.label), missing) }}::VARCHAR AS label,
{% endif %}
{% if has_value %}
    _value AS value,
{% endif %}
    {{ plain(plan.cells[0]) }} AS item
FROM {{ rows }}
