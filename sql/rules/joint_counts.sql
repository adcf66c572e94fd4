-- The count c of X + y for each generator X and searched item y that could make a shortlist rule
-- of this sign. Whenever X is here with y, so are its subsets, down to the empty one.
{% import "lib/itemsets.sql" as itemsets %}
{% if is_negative %}
SELECT left_id AS id, right_id AS item, c
FROM {{ work("pair_totals") }} WHERE right_id IN (SELECT id FROM {{ work("kept", 1) }})
UNION ALL
SELECT right_id, left_id, c
FROM {{ work("pair_totals") }} WHERE left_id IN (SELECT id FROM {{ work("kept", 1) }})
UNION ALL
SELECT without_1, id, support_count FROM {{ work("kept", 1) }}
{% else %}
SELECT id, item, support_count AS c
FROM {{ itemsets.all_levels(work, "extensions", levels) }}
{% endif %}
