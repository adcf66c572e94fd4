-- The level's candidates that are not minimal infrequent sets, and so are frequent.
-- Only single items have a known count; the rest lie between min_count and their rarest item's.
{% import "expand/macros.sql" as expand %}
{% import "lib/itemsets.sql" as itemsets %}
{% if level == 1 %}
SELECT own.*, items.support_count, items.support_count AS lower_bound
FROM {{ work("candidates", 1) }} AS own
JOIN {{ work("items") }} AS items ON items.code = own.id
{% else %}
SELECT *, subset_count AS support_count, min_count AS lower_bound
FROM {{ work("candidates", level) }}
ANTI JOIN {{ expand.known(work, level) }} USING ({{ itemsets.columns("item", level) }})
{% endif %}
