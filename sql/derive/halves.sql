-- Each block with each of its antecedents that the consequents do not all clash with.
-- Written down, they let every thread share in the last step; sorted, they probe the same rows together.
SELECT x.id AS antecedent_id, x.side_id, x.slots, {{ "x.tail_slots, " if has_tails }}blocks.* EXCLUDE (antecedents)
FROM {{ blocks }} AS blocks
JOIN {{ work("members") }} AS x ON x.family = antecedents
JOIN (SELECT family, bit_and(slots) AS core FROM {{ work("members") }} GROUP BY family) AS y
    ON y.family = consequents
WHERE x.slots & y.core = 0
ORDER BY consequents ASC
