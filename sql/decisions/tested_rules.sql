-- One row is one rule in one segment of the source, with its counts there and Fisher's p-value.
-- a, b and c count the antecedent's items, the consequent's, and both; a negated side is the rest.
{% import "decisions/fisher.sql" as fisher %}
{% set sides = {"a": "antecedent", "b": "consequent", "c": "itemset"} %}
WITH counts AS MATERIALIZED (
    SELECT segment, itemset_id, support_count
    FROM {{ work("coded_itemsets") }}
    JOIN {{ work("itemset_counts") }} USING (id)
),
numbered AS (
    SELECT rules.*, {% for side in sides %}{{ side }}.itemset_id AS {{ side }}_id, {% endfor %}

    FROM {{ work("listed_rules") }} AS rules
{% for side, column in sides.items() %}
    JOIN {{ work("listed_itemsets") }} AS {{ side }}
        ON {{ side }}.items = rules.{{ column }} AND {{ side }}.scope IS NOT DISTINCT FROM rules.scope
{% endfor %}
),
counted AS (
    SELECT
        scopes.segment, scopes.n,
        rules.* EXCLUDE (scope, a_id, b_id, c_id),
{% for side in sides %}
        coalesce({{ side }}.support_count, 0) AS {{ side }},
{% endfor %}
{% if has_value %}
        CASE WHEN NOT (antecedent_negated OR consequent_negated) THEN coalesce(earned.value, 0) END AS support_value,
{% endif %}
    FROM numbered AS rules
    JOIN {{ work("scopes") }} AS scopes ON scopes.scope IS NOT DISTINCT FROM rules.scope
{% for side in sides %}
    LEFT JOIN counts AS {{ side }} ON {{ side }}.segment = scopes.segment AND {{ side }}.itemset_id = {{ side }}_id
{% endfor %}
{% if has_value %}
    LEFT JOIN {{ work("itemset_values") }} AS earned ON earned.segment = scopes.segment AND earned.itemset_id = c_id
{% endif %}
)
{% call fisher.with_p_value() %}
SELECT
    * EXCLUDE (a, b, c),
    CASE WHEN antecedent_negated THEN n - a ELSE a END AS p,
    CASE WHEN consequent_negated THEN n - b ELSE b END AS q,
    CASE
        WHEN antecedent_negated AND consequent_negated THEN n - a - b + c
        WHEN antecedent_negated THEN b - c
        WHEN consequent_negated THEN a - c
        ELSE c
    END AS r
FROM counted
{% endcall %}
