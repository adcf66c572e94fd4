-- How many transactions hold each item.
{% import "lib/packed.sql" as packed %}
SELECT code, copies AS support_count
FROM ({{ packed.by_item(work, sliced("packed", part) ~ " WHERE size IS NOT NULL", ["segment"], "sum", ["copies"]) }})
