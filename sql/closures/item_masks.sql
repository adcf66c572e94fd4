-- Three sets of items for each generator of one item, as rows of 63-bit words:
-- its members; its closure; and its extensions, the items that it is frequent with.
-- All three follow from the frequent pairs. Universal items are set aside until the end.
{% import "lib/bits.sql" as bits %}
WITH partners AS (
    SELECT id, id AS item, support_count FROM {{ work("kept", 1) }}
    UNION ALL
    SELECT unnest([item_1, item_2]), unnest([item_2, item_1]), support_count FROM {{ work("counted", 2) }}
)
SELECT
    id,
    {{ bits.word("item") }} AS word,
    generator.support_count,
    bit_or(CASE WHEN item = id THEN {{ bits.bit("item") }} ELSE 0 END) AS members,
    bit_or(CASE WHEN partners.support_count = generator.support_count THEN {{ bits.bit("item") }} ELSE 0 END) AS closure,
    bit_or({{ bits.bit("item") }}) AS extensions
FROM partners
JOIN {{ work("kept", 1) }} AS generator USING (id)
GROUP BY ALL
