-- About how often any side meets a partner in a basket, from one basket in {{ stride }}.
-- It has the form of a table of counts, so that partitions add up.
SELECT 'meetings' AS counted, coalesce(sum(n_sides * n_partners), 0)::BIGINT * {{ stride }} AS support_count
FROM (
    SELECT count(*) AS n_sides, count(*) FILTER (id IN (SELECT partner FROM {{ work("oriented_unions") }})) AS n_partners
    FROM {{ work("side_occurrences", part) }}
    GROUP BY basket
)
