-- First step to a generator's closure, from counts alone. It implies what any subset implies, and
-- each item whose candidate has its count. It is frequent with the items that all its subsets are
-- frequent with, unless its own candidate was infrequent. The extensions are now exact.
{% import "lib/bits.sql" as bits %}
{% import "lib/itemsets.sql" as itemsets %}
{% import "lib/masks.sql" as masks %}
WITH inherited AS (
    SELECT
        link.id,
        word,
        any_value(link.support_count) AS support_count,
        bit_or(members) AS members,
        bit_or(closure) AS closure,
        bit_and(extensions) AS extensions
    FROM (
        SELECT id, support_count, unnest([{{ itemsets.columns("without", level) }}]) AS subset
        FROM {{ work("kept", level) }}
    ) AS link
    JOIN {{ work("masks", level - 1) }} AS subset ON subset.id = link.subset
    GROUP BY link.id, word
    HAVING count(*) = {{ level }}
),
rejected AS (
    SELECT
        unnest([{{ itemsets.columns("without", level + 1) }}]) AS id,
        unnest([{{ itemsets.columns("item", level + 1) }}]) AS item,
        support_count,
        support_count < min_count AS is_infrequent
    FROM {{ work("counted", level + 1) }}
    WHERE support_count < min_count OR support_count = subset_count
),
marks AS (
    SELECT
        id,
        {{ bits.word("item") }} AS word,
        bit_or(CASE WHEN rejected.support_count = generator.support_count THEN {{ bits.bit("item") }} ELSE 0 END) AS implied,
        bit_or(CASE WHEN is_infrequent THEN {{ bits.bit("item") }} ELSE 0 END) AS infrequent
    FROM rejected
    JOIN {{ work("kept", level) }} AS generator USING (id)
    GROUP BY ALL
),
masks AS MATERIALIZED (
    FROM (
        SELECT
            id, support_count, word, members,
            closure | coalesce(implied, 0) AS closure,
            extensions & ~coalesce(infrequent, 0) AS extensions
        FROM inherited
        LEFT JOIN marks USING (id, word)
    )
    WHERE extensions <> 0
)
{{ masks.with_signature("masks") }}
