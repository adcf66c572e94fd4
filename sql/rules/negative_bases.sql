-- CBE- and CBA-: G -> not H, in each direction of a pair in which it is valid.
{% import "lib/measures.sql" as measures %}
WITH pairs AS NOT MATERIALIZED (
    SELECT left_id, right_id, c FROM {{ work("pair_totals") }} WHERE c > 0
    UNION ALL
    SELECT left_id, right_id, 0 FROM {{ work("minimal_zeros") }}
),
-- Pairs were only checked for common items in their heads.
overlapping AS MATERIALIZED (
    SELECT left_id, right_id
    FROM pairs
    JOIN (FROM {{ work("sides") }} WHERE has_tail AND is_frequent) AS a ON a.id = left_id
    JOIN (FROM {{ work("sides") }} WHERE has_tail AND is_frequent) AS b ON b.id = right_id
    WHERE list_has_any(a.items, b.items)
),
sides AS MATERIALIZED (
    SELECT
        id, side.support_count, side.is_frequent, may_lead, may_follow, source_column,
        n, min_count, z_positive, z_negative
    FROM {{ work("sides") }} AS side
    JOIN {{ work("test_levels") }} USING (segment)
    LEFT JOIN {{ work("items") }} ON code = id
)
{% for antecedent, consequent in [("left_id", "right_id"), ("right_id", "left_id")] %}
{{ "UNION ALL" if not loop.first }}
SELECT
    g.id AS antecedent_id,
    h.id AS consequent_id,
    TRUE AS is_negative,
    g.n,
    g.support_count AS p,
    g.n - h.support_count AS q,
    g.support_count - c AS r
FROM (FROM pairs ANTI JOIN overlapping USING (left_id, right_id))
JOIN sides AS g ON g.id = {{ antecedent }}
JOIN sides AS h ON h.id = {{ consequent }}
WHERE g.may_lead AND h.may_follow AND (h.is_frequent OR c = 0)
{% if source.has_source_columns %}
    -- Two values of one column exclude each other by construction. No longer such rule is minimal.
    AND coalesce(g.source_column <> h.source_column, TRUE)
{% endif %}
    AND {{ measures.is_valid("TRUE", "g", thresholds, n="g.n") }}
{% endfor %}
