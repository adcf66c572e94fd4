-- Each segment's critical values. Negative rules and the shortlist are corrected for the number of
-- rules that could have been tested; alpha = 1 turns every test off.
{% import "lib/itemsets.sql" as itemsets %}
{% import "lib/normal.sql" as normal %}
WITH sizes AS (
    SELECT segment, sum(g)::BIGINT AS g, sum(f)::BIGINT AS f, sum(u)::BIGINT AS u
    FROM (
        SELECT segment, 0 AS g, 0 AS f, 0 AS u FROM {{ work("segments") }}
        UNION ALL
        SELECT segment, 1, 0, 0 FROM {{ itemsets.all_levels(work, "kept", levels, "segment") }}
        UNION ALL
        SELECT segment, 0, is_frequent::INTEGER, (NOT is_frequent)::INTEGER
        FROM {{ work("items") }}
        WHERE support_count > 0
    )
    GROUP BY segment
),
tests AS (
    SELECT
        segment,
        {{ "greatest(1, g * (g - 1) // 2 + g * u)" if is_corrected else "1::BIGINT" }} AS negative_tests,
        {{ "greatest(1, g * f)" if is_corrected else "1::BIGINT" }} AS shortlist_tests
    FROM sizes
),
critical AS (
    SELECT *, list_transform(
{% if alpha == 1 %}
        [1.0, 1.0, 1.0]::DOUBLE[],
{% else %}
        [{{ alpha | literal }}, {{ alpha | literal }} / negative_tests, {{ alpha | literal }} / shortlist_tests],
{% endif %}
        lambda risk: {{ normal.critical("risk") }}
    ) AS z
    FROM tests
)
SELECT
    segments.*, negative_tests, shortlist_tests,
    z[1] AS z_positive, z[2] AS z_negative, z[3] * z[3] AS llr_shortlist
FROM {{ work("segments") }} AS segments
JOIN critical USING (segment)
