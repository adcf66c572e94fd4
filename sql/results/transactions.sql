-- The source as it was read. A transaction without items keeps one row, so that it still counts.
{% import "lib/results.sql" as results %}
{% set same_transaction %}
{% for key in source.segment_keys %}other.{{ key }} IS NOT DISTINCT FROM line.{{ key }} AND {% endfor %}other.transaction_id = line.transaction_id
{%- endset %}
SELECT {{ results.segment_columns(source, "line") }}transaction_id, item
FROM {{ source.rows }} AS line
WHERE transaction_id IS NOT NULL AND item IS NOT NULL
UNION ALL
SELECT DISTINCT {{ results.segment_columns(source, "line") }}transaction_id, item
FROM (FROM {{ source.rows }} WHERE transaction_id IS NOT NULL AND item IS NULL) AS line
ANTI JOIN (FROM {{ source.rows }} WHERE item IS NOT NULL) AS other ON {{ same_transaction }}
