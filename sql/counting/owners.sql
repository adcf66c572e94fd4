-- Each owner's row in one array of counts. It has a cell, row_start + place, for each place from
-- its first partner of a kind to its last.
SELECT *, (sum(last - first + 1) OVER (ORDER BY partner_is_item ASC, owner ASC) - last)::BIGINT AS row_start
FROM (
    SELECT owner, partner_is_item, min(place) AS first, max(place) AS last
    FROM {{ work("oriented_unions") }}
    GROUP BY ALL
)
