-- Each candidate's count: the transactions that its parent's cover shares with its last item's.
-- A candidate that shares no block gets no row.
{% import "lib/bits.sql" as bits %}
SELECT candidate.id, {{ bits.shared_count("parent", "last") }} AS support_count
FROM {{ parents }} AS parent
JOIN {{ work("candidates", level) }} AS candidate ON candidate.without_{{ level }} = parent.id
JOIN {{ bases }} AS last ON {{ bits.same_block("last", "candidate.base_id", "parent") }}
GROUP BY candidate.id
