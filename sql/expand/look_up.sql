-- One row for each segment: what the result knows of one itemset I, and the survey's bounds on it.
-- A subset goes by the mask of the items of I that it lacks. The rule of mask D sums the counts of
-- the subsets with a non-empty mask inside D, with a minus sign for an even mask. One pass for each
-- item gives all of those sums, and a rule applies if every one of its terms is known exactly.
{% import "lib/itemsets.sql" as itemsets %}
{% set size = itemset | length %}
{% set everything = 2 ** size - 1 %}
WITH places AS (
    SELECT unnest({{ itemset | list | literal }}::VARCHAR[]) AS text, 1::BIGINT << unnest(range({{ size }})) AS place
),
members AS (
    SELECT segment, code, place, coalesce(support_count, 0) AS support_count
    FROM (FROM {{ work("segments") }} CROSS JOIN places)
    LEFT JOIN (SELECT *, item::VARCHAR AS text FROM {{ work("items") }}) USING (segment, text)
),
lists AS (
{% for level in levels %}
    SELECT segment, [{{ itemsets.columns("item", level) }}] AS items, lower_bound, support_count AS upper_bound
    FROM {{ work("kept", level) }}
    UNION ALL
{% endfor %}
    SELECT segment, items, support_count, support_count FROM {{ work("known") }} WHERE is_whole
),
subsets AS MATERIALIZED (
    SELECT segment, absent, max(lower_bound) AS lower_bound, min(upper_bound) AS upper_bound
    FROM (
        SELECT segment, {{ everything }} - list_sum(list_select(by_code, items))::BIGINT AS absent, lower_bound, upper_bound
        FROM lists
        CROSS JOIN (SELECT list(place ORDER BY code ASC) FILTER (code IS NOT NULL) AS by_code FROM members)
        UNION ALL
        SELECT segment, {{ everything }} - place, support_count, support_count FROM members
        UNION ALL
        SELECT segment, {{ everything }}, n, n FROM {{ work("segments") }}
    )
    GROUP BY ALL
),
sums_0 AS (
    SELECT segment, absent, lower_bound * (2 * (bit_count(absent) % 2) - 1) AS bound, 1 AS n_terms
    FROM subsets
    WHERE lower_bound = upper_bound AND absent <> 0
    UNION ALL
    SELECT segment, 0, 0, 1 FROM {{ work("segments") }}
),
{% for bit in range(size) %}
sums_{{ bit + 1 }} AS (
    SELECT segment, wider AS absent, sum(bound)::BIGINT AS bound, sum(n_terms)::BIGINT AS n_terms
    FROM (SELECT *, absent | added AS wider FROM sums_{{ bit }} CROSS JOIN (VALUES (0), ({{ 2 ** bit }})) AS step(added)
          WHERE absent & added = 0)
    GROUP BY segment, wider
),
{% endfor %}
best AS (
    SELECT
        segment,
        min({'gap': -bound, 'depth': depth, 'absent': absent}) FILTER (depth % 2 = 0) AS below,
        min({'gap': bound, 'depth': depth, 'absent': absent}) FILTER (depth % 2 = 1) AS above
    FROM (SELECT *, bit_count(absent)::INTEGER AS depth FROM sums_{{ size }})
    WHERE n_terms = 1 << depth AND depth <= {{ depth }}
    GROUP BY segment
),
ranges AS (
    SELECT
        segments.*,
        best.* EXCLUDE (segment),
        greatest(own.lower_bound, -below.gap) AS at_least,
        -- An itemset that the expansion did not reach is infrequent.
        least(coalesce(own.upper_bound, min_count - 1), above.gap, rarest) AS at_most
    FROM {{ work("segments") }} AS segments
    JOIN best USING (segment)
    LEFT JOIN (FROM subsets WHERE absent = 0) AS own USING (segment)
    JOIN (SELECT segment, min(upper_bound) AS rarest FROM subsets GROUP BY segment) USING (segment)
)
SELECT
{% for key in source.segment_keys %}
    {{ key }},
{% endfor %}
    CASE WHEN at_least >= min_count THEN TRUE WHEN at_most < min_count THEN FALSE END AS is_frequent,
    at_least,
    at_most,
    -below.gap AS lower_bound,
    above.gap AS upper_bound,
    below.absent AS lower_absent,
    above.absent AS upper_absent
FROM ranges
ORDER BY {% for key in source.segment_keys %}{{ key }} ASC, {% endfor %}segment ASC
