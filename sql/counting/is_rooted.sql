-- Whether the sides' covers within roots would be few enough rows to be the cheaper way to count
-- unions. With very many transactions they are long, and nearly all pairs of sides are tested: it
-- is then cheaper to list the few that each basket holds.
{% import "lib/bits.sql" as bits %}
SELECT coalesce(sum(1 + support_count // {{ bits.BLOCK }}), 0) <= 5000000
FROM {{ work("rooted_sides") }}
JOIN {{ work("items") }} ON code = root
