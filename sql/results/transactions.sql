-- The source as it was read.
{% import "lib/results.sql" as results %}
SELECT {{ results.segment_columns(source, "line") }}transaction_id, item
FROM {{ source.rows }} AS line
WHERE transaction_id IS NOT NULL
