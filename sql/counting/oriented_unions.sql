-- Each union as an owner and a partner. The partner is the frequent single item if there is one,
-- else the commoner side, so an owner's partners of either kind are the commonest of that kind.
-- They then have neighbouring places: an item's is its code.
WITH sides AS MATERIALIZED (
    SELECT
        id,
        size = 1 AND is_frequent AS is_item,
        row_number() OVER (ORDER BY is_item DESC, segment ASC, support_count DESC, id ASC)::INTEGER AS rank
    FROM {{ work("sides") }}
)
SELECT
    unions.id,
    CASE WHEN a.rank > b.rank THEN a.id ELSE b.id END AS owner,
    CASE WHEN a.rank > b.rank THEN b.id ELSE a.id END AS partner,
    a.is_item OR b.is_item AS partner_is_item,
    CASE WHEN partner_is_item THEN partner ELSE least(a.rank, b.rank) END AS place
FROM {{ work("unions") }} AS unions
JOIN sides AS a ON a.id = unions.left_id
JOIN sides AS b ON b.id = unions.right_id
