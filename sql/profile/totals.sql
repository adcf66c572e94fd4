-- One row: the size of the data, and what reading left out, as in `run`.
{% import "lib/results.sql" as results %}
SELECT
    sum(n)::BIGINT AS n_transactions,
    count(*) AS n_segments,
    (SELECT count(DISTINCT item) FROM {{ work("items") }} WHERE support_count > 0) AS n_items,
    {{ results.dropped(work, source, "sum(n_oversize)::BIGINT") }} AS dropped
FROM {{ work("segments") }}
