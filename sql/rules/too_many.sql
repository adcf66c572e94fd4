-- A row if the rules outgrow their limit, with a threshold that leaves far fewer generators.
{% import "lib/itemsets.sql" as itemsets %}
SELECT {{ message | literal }} || ' '
    || {{ itemsets.threshold_to_try(work, work("generators"), 0.2) }}
    || ', or {{ advice }}, or raise `max_rules`.' AS message
WHERE (SELECT {{ size }} FROM {{ work(counted) }}) > {{ limit }}
