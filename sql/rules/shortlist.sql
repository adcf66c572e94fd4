-- The shortlist rules of one sign: X -> y, or X -> not y, where the dependence is significant among
-- all transactions, and also among those that hold X without x, for each of its items x.
-- Runs as written: the joins are in their best order.
{% import "lib/itemsets.sql" as itemsets %}
{% import "lib/measures.sql" as measures %}
WITH joint AS MATERIALIZED (
    FROM ({% include "rules/joint_counts.sql" %})
    WHERE item IN (SELECT code FROM {{ work("item_roles") }} WHERE may_follow)
),
significant AS MATERIALIZED (
    SELECT
        x.id, joint.item, llr_shortlist, n,
        x.support_count AS p,
        {{ "n - " if is_negative }}y.support_count AS q,
        {{ "p - " if is_negative }}c AS r
    FROM joint
    JOIN {{ itemsets.hashed("(SELECT id, support_count, n, min_count, llr_shortlist FROM %s WHERE may_lead)" % work("sides")) }} AS x USING (id)
    JOIN {{ itemsets.hashed("(SELECT code, support_count, source_column FROM %s WHERE is_frequent)" % work("items")) }} AS y ON y.code = joint.item
{% if is_negative and source.has_source_columns %}
    LEFT JOIN {{ work("items") }} AS only_item ON only_item.code = x.id
{% endif %}
    WHERE {{ measures.meets_thresholds("min_count", thresholds) }}
{% if is_negative and source.has_source_columns %}
        -- Two values of one column: in a longer such rule, the other items earn no place.
        AND coalesce(only_item.source_column <> y.source_column, TRUE)
{% endif %}
        AND {{ measures.llr_reaches("llr_shortlist") }}
),
within_subsets AS (
    SELECT
        link.id, link.item, link.size, link.llr_shortlist, p, r,
        coalesce(subset.support_count, link.n) AS n,
        {{ "coalesce(subset.support_count, link.n) - " if is_negative }}c AS q
    FROM (
        SELECT significant.*, size, unnest(subsets) AS subset_id
        FROM significant
        JOIN {{ work("sides") }} USING (id)
    ) AS link
    LEFT JOIN {{ work("sides") }} AS subset ON subset.id = subset_id
    JOIN joint ON joint.id = subset_id AND joint.item = link.item
)
SELECT id AS antecedent_id, item AS consequent_id, {{ is_negative | literal }} AS is_negative, n, p, q, r
FROM significant
SEMI JOIN (
    SELECT id, item
    FROM within_subsets
    WHERE {{ measures.dependence() }} > 0 AND {{ measures.llr() }} >= llr_shortlist
    GROUP BY id, item
    HAVING count(*) = any_value(size)
) USING (id, item)
