-- CBE+ and CBA+: generator -> the rest of a closed itemset that holds it, where valid.
-- The rule is exact when that closed itemset is the generator's own closure.
{% import "lib/measures.sql" as measures %}
WITH counts AS (
    FROM {{ work("walks") }}
{% if may_be_cut %}
    UNION ALL
    SELECT id, id, support_count FROM {{ work("unreached_counts") }}
{% endif %}
),
consequent AS (
    SELECT segment, head, tail, side_id, support_count AS q
    FROM {{ work("consequents") }}
    JOIN counts USING (id)
)
SELECT
    generator_id AS antecedent_id,
    side_id AS consequent_id,
    FALSE AS is_negative,
    n, p, q, r
FROM {{ work("splits") }} AS split
JOIN consequent USING (segment, head, tail)
WHERE {% call measures.after_joins() %}{{ measures.is_valid("FALSE", "split", thresholds) }}{% endcall %}
