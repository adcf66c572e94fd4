-- The cover of each itemset of `rooted_members`, within its root. Most have just one more item.
-- Runs as written: the joins are in their best order.
{% import "lib/bits.sql" as bits %}
{% import "lib/covers.sql" as covers %}
SELECT member.id, block, {{ bits.words() }}
FROM {{ work("member_covers", part) }} AS cover
JOIN {{ work("rooted_members", part) }} AS member ON member.pair = cover.id
WHERE size = 1
UNION ALL
{{ covers.of_members("(SELECT id, size, pair AS item FROM %s WHERE size > 1)" % work("rooted_members", part), work("member_covers", part)) }}
