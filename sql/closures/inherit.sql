-- The masks of a longer generator, from counts alone. It implies what any subset implies, and each
-- item whose candidate has its count. It is frequent with the items that all its subsets are
-- frequent with, unless its own candidate was infrequent. The extensions are exact. The closure
-- lacks an item only if another generator with the same transactions has it.
-- Runs as written: the joins are in their best order.
{% import "lib/bits.sql" as bits %}
{% import "lib/itemsets.sql" as itemsets %}
WITH evidence AS (
    SELECT link.id, word, link.support_count, members, closure, extensions
    FROM (
        SELECT id, support_count, unnest([{{ itemsets.columns("without", level) }}]) AS subset
        FROM {{ work("kept", level) }}
    ) AS link
    JOIN {{ work("masks", level - 1) }} AS subset ON subset.id = link.subset
    UNION ALL
    SELECT
        id,
        {{ bits.word("item") }},
        NULL,
        0,
        CASE WHEN rejected.support_count = generator.support_count THEN {{ bits.bit("item") }} ELSE 0 END,
        CASE WHEN is_infrequent THEN ~{{ bits.bit("item") }} ELSE -1 END
    FROM (
        SELECT
            unnest([{{ itemsets.columns("without", level + 1) }}]) AS id,
            unnest([{{ itemsets.columns("item", level + 1) }}]) AS item,
            support_count,
            support_count < min_count AS is_infrequent
        FROM {{ work("counted", level + 1) }}
        WHERE support_count < min_count OR support_count = subset_count
    ) AS rejected
    JOIN {{ work("kept", level) }} AS generator USING (id)
)
FROM (
    SELECT
        id,
        word,
        max(support_count) AS support_count,
        bit_or(members) AS members,
        bit_or(closure) AS closure,
        bit_and(extensions) AS extensions
    FROM evidence
    GROUP BY id, word
    HAVING count(evidence.support_count) = {{ level }}
)
WHERE extensions <> 0
