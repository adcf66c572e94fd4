-- The frequent itemsets of one size: those that are stored, and the subsets of the level above.
-- The highest count among the closed supersets is that of the closure, and so the itemset's own.
-- Among maximal supersets it is only a lower bound, and the rarest item gives an upper one.
{% import "expand/macros.sql" as expand %}
{% import "lib/itemsets.sql" as itemsets %}
{% set items = itemsets.columns("item", level) %}
WITH evidence AS (
    SELECT segment, {{ items }}, support_count AS lower_bound, is_whole AS is_stored
    FROM {{ expand.known(work, level) }}
{% for dropped in range(1, level + 2) if level < top %}
    UNION ALL
    SELECT segment, {% for i in range(1, level + 2) if i != dropped %}item_{{ i }}, {% endfor %}lower_bound, FALSE
    FROM {{ work("kept", level + 1) }}
{% endfor %}
),
subsets AS (
    SELECT segment, {{ items }}, max(lower_bound) AS lower_bound, bool_or(is_stored) AS is_stored
    FROM evidence
    GROUP BY ALL
)
{% if kind.is_lossless %}
SELECT segment, {{ items }}, lower_bound, lower_bound AS support_count FROM subsets
{% else %}
SELECT
    subsets.segment, {{ items }},
    {{ "rarest.support_count" if level == 1 else "lower_bound" }} AS lower_bound,
    CASE WHEN is_stored THEN subsets.lower_bound ELSE rarest.support_count END AS support_count
FROM subsets
JOIN {{ work("items") }} AS rarest ON rarest.code = item_1
{% endif %}
