-- The level's candidates that may be frequent, with bounds, from the delta-free sets and border.
-- loss_i is the most transactions that can hold all but item_i and lack it. A stored set knows it
-- exactly, and it can only fall as other items are added. So the count is at least that of any
-- subset less the loss for the missing item, and at most subset_count.
-- A candidate that is not stored, though all of its subsets are free, is infrequent.
{% import "expand/macros.sql" as expand %}
{% import "lib/itemsets.sql" as itemsets %}
{% set places = range(1, level + 1) %}
WITH losses AS (
    SELECT
        own.*,
        known.support_count AS stored_count,
{% for i in places %}
        s{{ i }}.lower_bound AS subset_lower_{{ i }},
        least(
            s{{ i }}.support_count - known.support_count
            {%- for j in places if j != i %}, s{{ j }}.loss_{{ i if i < j else i - 1 }}{% endfor +%}
        ) AS loss_{{ i }},
{% endfor %}
    FROM {{ expand.candidates_with_subsets(work, level) }}
)
SELECT
    * EXCLUDE (stored_count, {{ itemsets.columns("subset_lower", level) }}),
    coalesce(stored_count, subset_count) AS support_count,
    greatest(0{% for i in places %}, subset_lower_{{ i }} - loss_{{ i }}{% endfor %}) AS lower_bound
FROM losses
WHERE stored_count IS NOT NULL OR least({{ itemsets.columns("loss", level) }}) <= {{ kind.delta | literal }}
