-- Each candidate's count: the transactions that its parent's cover shares with its last item's.
-- A candidate that shares no block gets no row.
{% import "lib/bits.sql" as bits with context %}
SELECT candidate.id, {{ bits.shared_count("parent", "last") }} AS support_count
FROM {{ parents }} AS parent
JOIN (SELECT id, without_{{ level }} AS parent_id, base_id FROM {{ work("candidates", level) }}) AS candidate
    ON candidate.parent_id = parent.id
JOIN {{ bases }} AS last ON last.id = candidate.base_id AND last.block = parent.block
GROUP BY candidate.id
