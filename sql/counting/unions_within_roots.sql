-- The count of each union of two sides, for sparse data. One that never occurs may get no row.
-- Runs as written: the joins are in their best order.
{% import "lib/covers.sql" as covers %}
{{ covers.union_counts(work("rooted_unions"), work("rooted_covers", part)) }}
