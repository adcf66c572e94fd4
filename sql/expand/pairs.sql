-- The candidates of level 2, without trying every pair where that can be avoided. A frequent pair
-- that is not stored has an item in all transactions, or in all but delta: no other pair is
-- derivable, or has a subset that is not free.
{% import "expand/macros.sql" as expand %}
{% import "lib/itemsets.sql" as itemsets %}
WITH pairs AS (
{% if kind.name == "minimal-infrequent" %}
    SELECT a.id AS item_1, b.id AS item_2
    FROM {{ work("kept", 1) }} AS a
    JOIN {{ work("kept", 1) }} AS b ON b.segment = a.segment AND b.id < a.id
{% else %}
    SELECT item_1, item_2 FROM {{ expand.known(work, 2) }}
    UNION ALL
    -- Codes go by count, so if either item is that common, the one with the lower code is.
    SELECT a.id, b.id
    FROM {{ work("kept", 1) }} AS a
    JOIN {{ work("kept", 1) }} AS b ON b.segment = a.segment AND b.id < a.id
    WHERE b.subset_count - b.support_count <= {{ kind.delta | literal }}
{% endif %}
)
SELECT
    {{ itemsets.key("a.id", "b.id") }} AS id,
    a.segment,
    pairs.item_1,
    pairs.item_2,
    pairs.item_2 AS without_1,
    pairs.item_1 AS without_2,
    least(a.support_count, b.support_count) AS subset_count,
    a.min_count
FROM pairs
JOIN {{ work("kept", 1) }} AS a ON a.id = pairs.item_1
JOIN {{ work("kept", 1) }} AS b ON b.id = pairs.item_2
LIMIT {{ limit + 1 }}
