-- Keeps the generators that reach the raised threshold.
WITH raised AS (
    SELECT counted.* REPLACE (raised.min_count AS min_count)
    FROM {{ work("counted", level) }} AS counted
    JOIN {{ work("raised", level) }} AS raised USING (segment)
)
{% with counted = "raised" %}{% include "itemsets/generators.sql" %}{% endwith %}
