-- The rows of counting/item_covers.sql, from packed baskets.
-- Runs as written: the joins are in their best order.
{% import "lib/baskets.sql" as baskets %}
{% import "lib/bits.sql" as bits %}
{% import "lib/covers.sql" as covers %}
{% import "lib/packed.sql" as packed %}
WITH wanted AS (
    SELECT
        segment,
{% if with_rare %}
        {{ packed.each("bit_or(CASE WHEN is_rare THEN m# ELSE 0 END) AS rare#") }},
{% endif %}
        {{ packed.each("bit_or(CASE WHEN is_searched THEN m# ELSE 0 END) AS searched#") }}
    FROM (
        SELECT
            segment,
            {{ baskets.searched(work) }} AS is_searched,
{% if with_rare %}
            {{ baskets.rare(work) }} AS is_rare,
{% endif %}
            {{ packed.bit_of_item() }}
        FROM {{ work("items") }}
    )
    GROUP BY segment
),
merged AS (
    SELECT
        segment,
        {{ packed.each("m# & searched# AS s#") }},
{% if with_rare %}
        {{ packed.each("bit_or(m# & rare#) AS r#") }},
{% endif %}
        sum(copies)::BIGINT AS copies
    FROM {{ work("packed", part) }}
    JOIN wanted USING (segment)
    WHERE size IS NOT NULL
    GROUP BY ALL
),
placed AS (
    {{ covers.placed("merged", packed.each("s#").split(", ") | reverse | join(", ")) }}
)
SELECT code AS id, block, {{ bits.words() }}, segment
FROM ({{ packed.by_item(work, "placed", ["segment", "block"], "bit_or", packed.each("w#").split(", "), "s# | r#" if with_rare else "s#") }})
