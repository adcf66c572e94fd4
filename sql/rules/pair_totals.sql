-- Each pair of sides with c, the count of its union.
SELECT pair.left_id, pair.right_id, c
FROM {{ work("pairs") }} AS pair
JOIN (
    SELECT segment, head, tail, coalesce(support_count, 0) AS c
    FROM {{ work("unions") }}
    LEFT JOIN {{ work("union_counts") }} USING (id)
) USING (segment, head, tail)
