-- The count of each union of two sides in one batch of roots. One that never occurs may get no row.
-- Runs as written: the joins are in their best order.
{% import "lib/covers.sql" as covers %}
{% set unions = "(FROM %s WHERE (left_id >> 32) %% %d = %d)" % (work("rooted_unions"), batches, batch) %}
{{ covers.union_counts(unions, work("rooted_covers", part)) }}
{{ covers.other_batches(work, part, batch, batches) }}
