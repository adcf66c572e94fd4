-- The pairs whose union never occurs, though it does without any one of its items. Taking an item
-- from one side gives a commoner pair, which is among the counted ones if its count is 0.
-- Runs as written: the joins are in their best order.
{% macro minimal_in(pairs, shrunk, kept) -%}
FROM {{ pairs }}
ANTI JOIN (
    SELECT left_id, right_id
    FROM {{ pairs }}
    JOIN subsets ON subsets.id = {{ shrunk }}
    SEMI JOIN both_ways ON side = subset AND other = {{ kept }}
) USING (left_id, right_id)
{%- endmacro %}
WITH zeros AS MATERIALIZED (
    SELECT left_id, right_id FROM {{ work("pair_totals") }} WHERE c = 0 AND may_be_basis
),
both_ways AS MATERIALIZED (
    SELECT left_id AS side, right_id AS other FROM zeros
    UNION ALL
    SELECT right_id, left_id FROM zeros
),
subsets AS MATERIALIZED (
    SELECT id, unnest(subsets) AS subset FROM {{ work("sides") }} WHERE size > 1
),
-- One side at a time: few pairs are left for the second.
left_minimal AS MATERIALIZED (
{{ minimal_in("zeros", "left_id", "right_id") }}
)
{{ minimal_in("left_minimal", "right_id", "left_id") }}
