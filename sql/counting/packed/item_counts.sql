-- How many transactions hold each item. Words repeat a lot, so each distinct one is unpacked once.
{% import "lib/bits.sql" as bits %}
{% import "lib/packed.sql" as packed %}
WITH words AS (
    SELECT segment, word, mask, sum(copies)::BIGINT AS copies
    FROM {{ packed.word_rows(work("packed", part) ~ " WHERE size IS NOT NULL", "segment, copies") }}
    WHERE mask <> 0
    GROUP BY ALL
)
SELECT first_code + item AS code, support_count
FROM (
    SELECT segment, item, sum(copies)::BIGINT AS support_count
    FROM ({{ bits.items_of("words", "mask", "segment, copies") }})
    GROUP BY ALL
)
JOIN {{ packed.first_codes(work) }} USING (segment)
