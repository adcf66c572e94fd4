-- Whether covers count pairs for less than listing the pairs of every basket would. Intersecting
-- one block of two covers costs about half as much as listing one pair, which is done twice.
{% import "lib/bits.sql" as bits %}
WITH searched AS (
    SELECT segment, count(*) AS n_items, sum(support_count) AS occurrences
    FROM {{ work("kept", 1) }}
    GROUP BY segment
),
baskets AS (
    SELECT
        segment,
        sum(support_count) AS n,
        sum(support_count * size) AS occurrences,
        sum(support_count::DOUBLE * size * size) AS squares
    FROM {{ work("basket_sizes") }}
    GROUP BY segment
)
SELECT {{ is_packed }} OR sum(pow(n_items, 2) * ceil(n::DOUBLE / {{ bits.BLOCK }}))
    < 2 * sum(squares * pow(searched.occurrences::DOUBLE / baskets.occurrences, 2))
FROM searched
JOIN baskets USING (segment)
