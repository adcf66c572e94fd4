-- The count of each union of two sides in one batch of roots. Batch 0 adds those of the others.
-- One that never occurs may get no row.
-- Runs as written: the joins are in their best order.
{% import "lib/covers.sql" as covers %}
{% set unions = "(FROM %s WHERE (left_id >> 32) %% %d = %d)" % (work("rooted_unions"), batches, batch) %}
{{ covers.union_counts(unions, work("rooted_covers", part)) }}
{% for other in range(1, batches) if batch == 0 %}
UNION ALL FROM {{ work("batch_counts", part, other) }}
{% endfor %}
