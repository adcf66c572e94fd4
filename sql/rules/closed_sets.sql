-- Each closed itemset, with what its items add up to.
WITH closed AS (
    SELECT id, segment, support_count, list_sort(items, 'DESC') AS items
    FROM {{ work("closures") }}
)
SELECT closed.*, head, has_tail, may_follow
FROM closed
JOIN (
    SELECT id, bit_or(head) AS head, bool_or(has_tail) AS has_tail, bool_or(may_follow) AS may_follow
    FROM (SELECT id, unnest(items) AS code FROM closed)
    JOIN {{ work("item_roles") }} USING (code)
    GROUP BY id
) USING (id)
