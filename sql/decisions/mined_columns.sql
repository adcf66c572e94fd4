-- One row is one column of a table that was mined, with the edges at which it was cut, or NULL.
SELECT source_column, list(high ORDER BY high ASC) FILTER (isfinite(high)) AS edges
FROM (
    SELECT source_column, high FROM {{ stored("bins") }}
    UNION
    SELECT source_column, NULL FROM {{ stored("items") }} WHERE source_column IS NOT NULL
)
GROUP BY source_column
