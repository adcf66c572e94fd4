-- The rows of counting/item_covers.sql, from packed baskets.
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
        SELECT *, {{ baskets.searched(work) }} AS is_searched{{ ", %s AS is_rare" % baskets.rare(work) if with_rare }}
        FROM {{ packed.with_bits(work("items")) }}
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
),
words AS (
    SELECT segment, block, word, mask, {{ bits.words("bit_or") }}
    FROM {{ packed.word_rows("placed", "segment, block, " ~ packed.each("w#"), "s# | r#" if with_rare else "s#") }}
    WHERE mask <> 0
    GROUP BY ALL
)
SELECT first_code + item AS id, block, {{ bits.words() }}, segment
FROM (
    SELECT segment, item, block, {{ bits.words("bit_or") }}
    FROM ({{ bits.items_of("words", "mask", "segment, block, " ~ packed.each("w#")) }})
    GROUP BY ALL
)
JOIN {{ packed.first_codes(work) }} USING (segment)
