-- Each class with its closure, and the sides on which the filters let it stand.
-- `core` holds slots that each of its itemsets takes: classes whose cores meet share no rule.
{% import "derive/sets.sql" as sets with context %}
SELECT
    class, segment, support_count, is_frequent, codes, core,
    {{ sets.head_and_tail() }},
    is_frequent AND 2 * class IN (SELECT family FROM {{ work("seeds") }}) AS may_lead,
    2 * class + {{ consequent_offset }} IN (SELECT family FROM {{ work("seeds") }}) AS may_follow
FROM (
    SELECT class, segment, support_count, is_frequent, closure AS codes, core
    FROM {{ work("generators") }}
    JOIN (SELECT class, bit_and(slots) AS core FROM {{ work("generators") }} GROUP BY class) USING (class)
    WHERE id = class
)
CROSS JOIN {{ work("lookup") }} AS lookup
