-- One row: how many different items occur, and whether the threshold left any.
SELECT
    count(DISTINCT item) AS n_items,
    max(support_count) AS top_count,
    bool_or(is_frequent) AS has_frequent_item
FROM {{ stored("items") }}
