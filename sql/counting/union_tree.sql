-- The prefix tree of the itemsets whose unions are to be counted, ranked commonest first. A prefix
-- is commoner than its itemset, so a floor on the count keeps the tree whole.
-- `reach` is the last rank that an itemset is paired with; on sparse data few have any.
WITH sides AS (
    SELECT *, row_number() OVER (ORDER BY support_count DESC, id ASC)::INTEGER AS rank
    FROM {{ work("sides") }}
),
paired AS (
    SELECT least(a.rank, b.rank) AS rank, greatest(a.rank, b.rank) AS partner
    FROM {{ work("unions") }} AS unions
    JOIN sides AS a ON a.id = unions.left_id
    JOIN sides AS b ON b.id = unions.right_id
),
used AS (
    FROM sides WHERE rank IN (SELECT rank FROM paired) OR rank IN (SELECT partner FROM paired)
),
tree AS (
    FROM used WHERE NOT is_frequent
    UNION ALL
    FROM sides
    WHERE is_frequent AND support_count >= (
        SELECT min(support_count) FROM used WHERE is_frequent AND used.segment = sides.segment
    )
)
SELECT
    id, rank, reach,
    subsets[-1] AS parent,
    items[-1] AS item,
    id IN (SELECT subsets[-1] FROM tree) AS has_children
FROM tree
LEFT JOIN (SELECT rank, max(partner) AS reach FROM paired GROUP BY rank) USING (rank)
