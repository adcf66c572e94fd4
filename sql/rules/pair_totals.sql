-- Each pair of sides with c, the count of its union.
SELECT pair.left_id, pair.right_id, c
FROM {{ work("pairs") }} AS pair
JOIN (
    SELECT segment, head, tail, coalesce(support_count, 0) AS c
    FROM {{ work("unions") }}
    LEFT JOIN {{ work("union_counts") }} USING (id)
) USING (segment, head, tail)
WHERE NOT is_counted
UNION ALL
SELECT left_id, right_id, coalesce(support_count, 0)
FROM (SELECT left_id, right_id FROM {{ work("pairs") }} WHERE is_counted)
LEFT JOIN {{ work("pair_counts") }} ON item_1 = greatest(left_id, right_id) AND item_2 = least(left_id, right_id)
