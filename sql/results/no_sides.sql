-- No rules were asked for: the same columns, and no rows.
{% import "lib/results.sql" as results %}
SELECT
    {{ results.segment_columns(source) }}0 AS side_id,
    [item] AS items,
    '' AS text,
    0::UBIGINT AS antecedent_key,
    0::UBIGINT AS consequent_key
FROM {{ work("codes") }} AS segments
WHERE FALSE
