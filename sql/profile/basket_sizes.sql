-- One row: how many distinct items the transactions hold. A percentile is the least size that so
-- many of them do not exceed.
WITH sizes AS (
    SELECT
        size,
        sum(support_count) AS baskets,
        sum(baskets) OVER (ORDER BY size ASC) AS up_to,
        (SELECT sum(support_count) FROM {{ work("basket_sizes") }} WHERE size IS NOT NULL) AS n
    FROM {{ work("basket_sizes") }}
    WHERE size IS NOT NULL
    GROUP BY size
)
SELECT
    min(size) AS min,
{% for name, percent in [("median", 50), ("p90", 90), ("p99", 99)] %}
    min(size) FILTER (100 * up_to >= {{ percent }} * n) AS {{ name }},
{% endfor %}
    max(size) AS max,
    sum(size * baskets) / sum(baskets) AS mean,
    coalesce(sum(baskets) FILTER (size = 0), 0) AS empty,
    coalesce(sum(baskets) FILTER (size = 1), 0) AS single
FROM sizes
