-- The masks of the generators that imply an item, and of those that may share their closure.
-- Each gains the items of its later holders of the same size. That completes the closure of the
-- first generator of every closed itemset: docs/architecture.md has the proof.
-- Runs as written: the joins are in their best order.
{% import "lib/closures.sql" as closures %}
WITH contested AS MATERIALIZED (
    SELECT id, word, support_count, members, closure, signature, size, implies_items
    FROM {{ work("masks") }}
    JOIN (
        FROM {{ work("signatures") }}
        WHERE signature IN (SELECT signature FROM {{ work("signatures") }} WHERE implies_items)
    ) USING (id)
    WHERE closure <> 0
),
gains AS (
    SELECT pair.id, word, support_count, 0, members, signature, size, TRUE
    FROM contested
    JOIN ({{ closures.holders("contested", "k.size = g.size AND k.id > g.id") }}) AS pair
        ON pair.holder = contested.id
)
SELECT
    id, word, support_count, bit_or(members) AS members, bit_or(closure) AS closure, signature, size,
    bool_or(implies_items) AS implies_items
FROM (FROM contested UNION ALL FROM gains)
GROUP BY ALL
