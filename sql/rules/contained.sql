-- One row for each non-empty generator inside each closed itemset, found by walking the prefix tree
-- of the generators along the closed itemset's items. No pair is tested that does not hold.
{% import "lib/itemsets.sql" as itemsets %}
WITH RECURSIVE closed AS (
    SELECT id AS owner, segment, items, CASE WHEN has_tail AND len(items) <= 30 THEN 0 END AS places
    FROM {{ work("closed_sets") }}
    WHERE may_follow
{% if stride > 1 %}
        AND hash(items) % {{ stride }} = 0
{% endif %}
),
tree AS MATERIALIZED (
    SELECT
        id,
        subsets[-1] AS parent,
        items[-1] AS item,
        id IN (SELECT subsets[-1] FROM {{ work("sides") }}) AS has_children
    FROM {{ work("sides") }}
    WHERE may_lead
),
{{ itemsets.held("closed", "tree", with_places=true) }}
SELECT owner AS closed_id, id AS generator_id, places
FROM held
WHERE id > 0
LIMIT {{ limit + 1 }}
