-- Each distinct consequent of a positive rule as a list of codes, numbered after every other side.
-- `searched` leaves out the universal items, which change no count.
{% import "lib/itemsets.sql" as itemsets %}
WITH examples AS (
    SELECT segment, head, tail, min(closed_id::BIGINT * 4294967296 + generator_id) AS pair
    FROM {{ work("splits") }}
    GROUP BY ALL
),
listed AS MATERIALIZED (
    SELECT
        examples.* EXCLUDE (pair),
        list_filter(closed.items, lambda code: NOT list_contains(generator.items, code)) AS items
    FROM examples
    JOIN {{ work("closed_sets") }} AS closed ON closed.id = (pair >> 32)::INTEGER
    JOIN {{ work("sides") }} AS generator ON generator.id = (pair & 4294967295)::INTEGER
),
flags AS (
    SELECT
        {{ itemsets.by_code(work, "is_universal") }} AS is_universal,
        (SELECT max(id) FROM {{ work("sides") }}) AS last_side,
        (SELECT max(code) FROM {{ work("items") }}) AS last_code
)
SELECT
    (row_number() OVER () + greatest(last_side, last_code))::INTEGER AS id,
    listed.*,
    list_filter(items, lambda code: NOT is_universal[code]) AS searched
FROM listed, flags
WHERE len(searched) > 0
{% if has_consequent %}
    AND list_has_any(items, (SELECT list(code) FROM {{ work("item_roles") }} WHERE may_follow))
{% endif %}
