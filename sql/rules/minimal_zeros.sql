-- The pairs whose union never occurs, though it does without any one of its items. Taking an item
-- from one side gives a commoner pair, which is among the counted ones if its count is 0.
WITH zeros AS MATERIALIZED (
    SELECT left_id, right_id FROM {{ work("pair_totals") }} WHERE c = 0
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
    FROM zeros
    ANTI JOIN (
        SELECT left_id, right_id
        FROM zeros
        JOIN subsets ON subsets.id = left_id
        SEMI JOIN both_ways ON side = subset AND other = right_id
    ) USING (left_id, right_id)
)
FROM left_minimal
ANTI JOIN (
    SELECT left_id, right_id
    FROM left_minimal
    JOIN subsets ON subsets.id = right_id
    SEMI JOIN both_ways ON side = subset AND other = left_id
) USING (left_id, right_id)
