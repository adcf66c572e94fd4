-- One row is one stored set: the empty one, those that the search kept, and the border. A candidate
-- has all of its subsets kept, so the border is the frequent candidates that a rule rejected.
{% import "lib/itemsets.sql" as itemsets %}
{% import "representations/cells.sql" as cells %}
SELECT segment, []::INTEGER[] AS items, n AS support_count, FALSE AS in_border
FROM {{ work("segments") }}
{% for level in kept %}
UNION ALL
SELECT segment, [{{ itemsets.columns("item", level) }}], support_count, FALSE
FROM {{ work("kept", level) }}
{% endfor %}
{% for level in bordered %}
UNION ALL
SELECT segment, [{{ itemsets.columns("item", level) }}], support_count, TRUE
FROM {{ work("cells", level) }}
WHERE {{ cells.has_rule(kind) }}
{% endfor %}
