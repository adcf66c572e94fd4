-- Keeps the generators among each segment's {{ most_items }} commonest items.
WITH commonest AS (
    FROM {{ work("counted", 1) }}
    WHERE id IN (SELECT code FROM {{ work("items") }} WHERE place < {{ most_items }})
)
{% with counted = "commonest", level = 1 %}{% include "itemsets/generators.sql" %}{% endwith %}
