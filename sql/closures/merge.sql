-- Second step. If the closure of a generator K holds G, and their counts are equal, then they have
-- the same transactions, so G implies whatever K does. This has to happen at every level, before
-- the next one inherits from it.
{% import "lib/itemsets.sql" as itemsets %}
WITH known AS (
    FROM (
        FROM {{ work("inherited", level) }}
        UNION ALL
        FROM {{ itemsets.all_levels(work, "masks", range(1, level)) }}
    )
    WHERE implies_items
),
rivals AS MATERIALIZED (
    SELECT g.id, k.id AS rival, g.word, k.closure, bit_count(g.members & k.closure) AS n_held
    FROM {{ work("inherited", level) }} AS g
    JOIN known AS k
        ON k.signature = g.signature AND k.support_count = g.support_count AND k.word = g.word
    WHERE k.id <> g.id AND g.members & ~k.closure = 0
),
gained AS (
    SELECT id, word, bit_or(closure) AS closure
    FROM rivals
    SEMI JOIN (
        SELECT id, rival FROM rivals GROUP BY ALL HAVING sum(n_held) = {{ level }}
    ) USING (id, rival)
    GROUP BY ALL
)
SELECT own.* REPLACE (own.closure | coalesce(gained.closure, 0) AS closure)
FROM {{ work("inherited", level) }} AS own
LEFT JOIN gained USING (id, word)
