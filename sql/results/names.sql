-- One row of lists that turn codes back into items: each code's rank in the order of the items
-- themselves, and the item and its readable name at each rank. Sorting ranks is cheaper than text.
SELECT
    list(rank ORDER BY code ASC) AS rank,
    list(item ORDER BY rank ASC) AS by_rank,
    list(coalesce(label, item::VARCHAR) ORDER BY rank ASC) AS text_by_rank
FROM (
    SELECT code, item, label, row_number() OVER (ORDER BY item ASC, code ASC)::INTEGER AS rank
    FROM {{ work("items") }}
)
