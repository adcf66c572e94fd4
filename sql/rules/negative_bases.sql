-- CBE- and CBA-: G -> not H, in each direction of a pair in which it is valid.
-- Runs as written: the joins are in their best order.
{% import "lib/measures.sql" as measures %}
WITH pairs AS NOT MATERIALIZED (
    SELECT left_id, right_id, c FROM {{ work("pair_totals") }} WHERE c > 0 AND may_be_basis
    UNION ALL
    SELECT left_id, right_id, 0 FROM {{ work("minimal_zeros") }}
),
sides AS MATERIALIZED (
    SELECT
        id, side.support_count, side.is_frequent, may_lead, may_follow, source_column,
        CASE WHEN has_tail THEN side.items END AS tailed_items,
        n, min_count, z_positive, z_negative
    FROM {{ work("sides") }} AS side
    LEFT JOIN {{ work("items") }} ON code = id
)
SELECT
    g.id AS antecedent_id,
    h.id AS consequent_id,
    TRUE AS is_negative,
    g.n,
    g.support_count AS p,
    g.n - h.support_count AS q,
    g.support_count - c AS r
FROM (SELECT unnest([left_id, right_id]) AS g_id, unnest([right_id, left_id]) AS h_id, c FROM pairs)
JOIN sides AS g ON g.id = g_id
JOIN sides AS h ON h.id = h_id
WHERE g.may_lead AND h.may_follow AND (h.is_frequent OR c = 0)
{% if source.has_source_columns %}
    -- Two values of one column exclude each other by construction. No longer such rule is minimal.
    AND coalesce(g.source_column <> h.source_column, TRUE)
{% endif %}
    AND {% call measures.after_joins() %}{{ measures.is_valid("TRUE", "g", thresholds, n="g.n") }}{% endcall %}

    -- Pairs were checked for common items in their heads only.
    AND NOT coalesce(list_has_any(g.tailed_items, h.tailed_items), FALSE)
