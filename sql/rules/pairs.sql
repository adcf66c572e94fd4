-- The pairs of sides to count. Left out are those that overlap in the head, and those that hold two
-- items which never meet: such a union has count 0, and is minimal only if it is just those two.
-- Rows with the same segment, head and tail have the same closures between them, so the same count.
-- The search has already counted the pairs of two frequent items.
{% import "lib/itemsets.sql" as itemsets %}
SELECT
    a.id AS left_id,
    b.id AS right_id,
    a.segment,
    a.size + b.size = 2 AND b.is_frequent AS is_counted,
    CASE WHEN NOT (a.closure_has_tail OR b.closure_has_tail) THEN a.closure_head | b.closure_head ELSE 0::UHUGEINT END AS head,
    CASE WHEN a.closure_has_tail OR b.closure_has_tail THEN a.closed_id::BIGINT * 2147483648 + b.closed_id ELSE 0 END AS tail
FROM (
    SELECT leaders.*, unnest(range(first, last + 1))::INTEGER AS partner
    -- In slices, so that threads share the work of this small table.
    FROM ({{ itemsets.sliced(work("partner_ranges"), 4) }})
    JOIN {{ work("leaders") }} AS leaders USING (position)
) AS b
JOIN {{ work("leaders") }} AS a ON a.position = b.partner
WHERE a.head & b.head = 0 AND (a.head & b.strangers = 0 OR a.size + b.size = 2)
