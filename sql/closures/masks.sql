{% import "lib/itemsets.sql" as itemsets %}
FROM {{ itemsets.all_levels(work, "masks", levels) }}
