-- Each segment's minimum count so far: high enough to leave about {{ budget }} generators of two
-- or more items. A deeper level can only add generators, so the count only rises.
{% import "lib/itemsets.sql" as itemsets %}
WITH found AS (
    SELECT segment, support_count FROM {{ work("counted", level) }} WHERE support_count < subset_count
{% if level > 2 %}
    UNION ALL
    FROM {{ itemsets.all_levels(work, "kept", range(2, level), "segment, support_count") }}
{% endif %}
),
last_within_budget AS (
    FROM found
    QUALIFY row_number() OVER (PARTITION BY segment ORDER BY support_count DESC) = {{ budget }}
)
SELECT segments.* REPLACE (greatest(min_count, support_count) AS min_count)
FROM {{ work("segments") }} AS segments
LEFT JOIN last_within_budget USING (segment)
