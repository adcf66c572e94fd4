-- A row if the search has outgrown its limit, with a threshold that leaves far fewer itemsets.
{% import "lib/itemsets.sql" as itemsets %}
SELECT {{ message | literal }} || ' '
    || {{ itemsets.threshold_to_try(work, itemsets.all_levels(work, "kept", levels, "support_count"), 0.02) }}
    || ', or raise `max_itemsets`.' AS message
WHERE {% for name in counted %}(SELECT count(*) FROM {{ work(name) }}){{ " + " if not loop.last }}{% endfor %} > {{ limit }}
