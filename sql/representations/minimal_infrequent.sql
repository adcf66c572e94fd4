-- One row is one minimal infrequent set, or the empty set.
{% import "lib/itemsets.sql" as itemsets %}
SELECT segment, []::INTEGER[] AS items, n AS support_count, FALSE AS in_border
FROM {{ work("segments") }}
UNION ALL
SELECT *, FALSE FROM {{ itemsets.all_levels(work, "infrequent", levels) }}
