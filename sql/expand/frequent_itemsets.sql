-- Each non-empty itemset that is, or may be, frequent.
{% import "lib/itemsets.sql" as itemsets %}
{% import "lib/results.sql" as results %}
SELECT
    {{ results.segment_columns(source) }}{{ results.decoded("items") }} AS itemset,
    CASE WHEN lower_bound = upper_bound THEN lower_bound END AS support_count,
    lower_bound,
    upper_bound
FROM (
{% for level in levels %}
    SELECT segment, [{{ itemsets.columns("item", level) }}] AS items, lower_bound, support_count AS upper_bound
    FROM {{ work("kept", level) }}
    {{ "UNION ALL" if not loop.last }}
{% endfor %}
)
JOIN {{ work("segments") }} AS segments USING (segment)
CROSS JOIN {{ work("names") }} AS names
