-- The intervals into which numbers were cut.
FROM {{ source.bins }}
