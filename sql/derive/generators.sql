-- Each non-empty generator and its class: the itemsets that have its closure, and so its count.
-- A class goes by the id of one of its generators, which alone carries the closure.
-- An infrequent item is a class of its own. What is in every transaction is the side of no rule.
{% import "derive/sets.sql" as sets with context %}
WITH listed AS MATERIALIZED (
    SELECT *, min(id) OVER (PARTITION BY segment, closure) AS class
    FROM {{ sets.numbered("generators", "generator", "closure", "support_count") }}
),
coded AS (
    SELECT id, class, segment, support_count, TRUE AS is_frequent, own.codes, closed.codes AS closure
    FROM listed
    JOIN {% call sets.encoded() %}SELECT id, segment, generator AS items FROM listed{% endcall %} AS own USING (id)
    LEFT JOIN {% call sets.encoded() %}SELECT id, segment, closure AS items FROM listed WHERE id = class{% endcall %} AS closed USING (id)
    UNION ALL
    SELECT -code, -code, segment, support_count, FALSE, [code], [code]
    FROM {{ work("items") }}
    WHERE NOT is_frequent
)
SELECT
    coded.*,
    {{ sets.head_and_tail() }},
    {{ sets.slots() }},
    codes[list_position(list_select(lookup.rank, codes), list_max(list_select(lookup.rank, codes)))] AS rarest
FROM coded, {{ work("lookup") }} AS lookup
