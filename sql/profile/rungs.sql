-- One row is a threshold, given as a fraction or a count, with its generators: NULL where it lies
-- below what the search reached in some segment.
WITH asked (rung, numerator, denominator, given_count) AS (
    VALUES
{% for share, count in thresholds %}
    ({{ loop.index }}, {{ share.numerator if share else 0 }}, {{ share.denominator if share else 1 }}, {{ count or 1 }}){{ "," if not loop.last }}
{% endfor %}
),
counts AS (
    SELECT *, greatest(given_count, (n * numerator + denominator - 1) // denominator) AS needed
    FROM asked, {{ work("profile_counts") }}
)
SELECT
    CASE WHEN count(DISTINCT segment) = 1 THEN min(needed) / nullif(min(n), 0) END AS share,
    min(needed) AS min_count,
    max(needed) AS max_count,
    CASE WHEN bool_and(needed >= reached)
        THEN coalesce(sum(generators) FILTER (support_count >= needed), 0) END AS generators
FROM counts
GROUP BY rung
ORDER BY rung ASC
