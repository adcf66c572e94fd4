-- The cover of each itemset of `rooted_members`, within its root.
{% import "lib/covers.sql" as covers %}
{{ covers.of_members("(SELECT id, size, pair AS item FROM %s)" % work("rooted_members"), work("member_covers", part)) }}
