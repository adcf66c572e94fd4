-- Each non-empty itemset that is, or may be, frequent.
{% import "lib/itemsets.sql" as itemsets %}
{% import "lib/results.sql" as results %}
WITH coded AS (
{% for level in levels %}
    SELECT segment, [{{ itemsets.columns("item", level) }}] AS items, lower_bound, support_count AS upper_bound
    FROM {{ work("kept", level) }}
    {{ "UNION ALL" if not loop.last }}
{% endfor %}
)
SELECT
    {{ results.segment_columns(source) }}itemset,
    CASE WHEN lower_bound = upper_bound THEN lower_bound END AS support_count,
    lower_bound,
    upper_bound
FROM (
    SELECT segment, {{ results.decoded("items") }} AS itemset, lower_bound, upper_bound
    FROM coded
    CROSS JOIN {{ work("names") }} AS names
)
JOIN {{ work("segments") }} AS segments USING (segment)
