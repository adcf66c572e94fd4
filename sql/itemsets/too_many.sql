-- A row if the search has outgrown its limit, with a threshold that leaves far fewer itemsets.
{% import "lib/itemsets.sql" as itemsets %}
SELECT {{ message | literal }} || ' '
    || {{ itemsets.threshold_to_try(work, itemsets.all_levels(work, "kept", levels, "support_count"), 0.02) }}
    || ', or raise `max_itemsets`.' AS message
FROM ({% for name in counted %}SELECT 1 FROM {{ work(name) }}{{ " UNION ALL " if not loop.last }}{% endfor %})
HAVING count(*) > {{ limit }}
