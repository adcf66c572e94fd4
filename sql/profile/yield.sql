-- One row: the threshold of the run in the work tables, and what it found.
FROM (
    SELECT
        CASE WHEN count(*) = 1 THEN min(min_count) / nullif(min(n), 0) END AS share,
        min(min_count) AS min_count,
        max(min_count) AS max_count
    FROM {{ work("segments") }}
),
(SELECT count(*) AS generators FROM {{ work("generators") }} WHERE len(items) > 0),
(
{% if has_rules %}
    SELECT
        count(*) FILTER (in_shortlist) AS shortlist,
        count(basis) FILTER (NOT is_negative) AS positive,
        count(basis) FILTER (is_negative) AS negative
    FROM {{ work("rules") }}
{% else %}
    SELECT 0 AS shortlist, 0 AS positive, 0 AS negative
{% endif %}
)
