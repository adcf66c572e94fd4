-- As look_up.sql, for an itemset I with too many subsets to list: its count, and no bounds.
-- `ranges` has a row for each segment in which I is frequent.
{% import "lib/itemsets.sql" as itemsets %}
WITH totals AS (
    SELECT segment, min(support_count) AS rarest, bool_and(is_frequent) AS has_frequent_items
    FROM {{ work("items") }}
    GROUP BY segment
    HAVING count(*) = {{ size }}
),
ranges AS (
{% if kind.holds_supersets %}
    SELECT segment, max(support_count) AS at_least, {{ kind.is_lossless | literal }} OR bool_or(is_whole) AS is_exact
    FROM {{ work("known") }}
    WHERE len(items) = {{ size }}
    GROUP BY segment
{% elif kind.is_lossless %}
    -- I is frequent unless a candidate within it is not, and has the count of its rarest generator.
    SELECT segment, least(any_value(n), min(support_count)) AS at_least, TRUE AS is_exact
    FROM {{ work("segments") }} AS segments
    SEMI JOIN (FROM totals WHERE has_frequent_items) USING (segment)
    LEFT JOIN {{ itemsets.all_levels(work, "counted", levels, "segment, support_count") }} USING (segment)
    -- The infrequent pairs are no candidates, so they show as missing ones.
    WHERE (SELECT count(*) * (count(*) - 1) // 2 FROM {{ work("kept", 1) }} WHERE segment = segments.segment)
        = (SELECT count(*) FROM {{ work("counted", 2) }} WHERE segment = segments.segment)
    GROUP BY segment
    HAVING at_least >= any_value(min_count)
{% else %}
    SELECT segment, min_count AS at_least, FALSE AS is_exact
    FROM {{ work("segments") }}
    SEMI JOIN (FROM totals WHERE has_frequent_items) USING (segment)
    ANTI JOIN {{ work("known") }} USING (segment)
{% endif %}
)
SELECT
{% for key in source.segment_keys %}
    {{ key }},
{% endfor %}
    ranges.segment IS NOT NULL AS is_frequent,
    coalesce(ranges.at_least, 0) AS at_least,
    CASE
        WHEN is_exact THEN ranges.at_least
        WHEN NOT is_exact THEN rarest
        ELSE least(min_count - 1, coalesce(rarest, 0))
    END AS at_most,
    0 AS lower_bound,
    NULL AS upper_bound,
    0 AS lower_absent,
    NULL AS upper_absent
FROM {{ work("segments") }} AS segments
LEFT JOIN ranges ON ranges.segment = segments.segment
LEFT JOIN totals ON totals.segment = segments.segment
ORDER BY {% for key in source.segment_keys %}{{ key }} ASC, {% endfor %}segments.segment ASC
