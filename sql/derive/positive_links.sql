-- Two classes within a closed itemset are linked by it if they hold one of its generators between
-- them: their union then has its count. Sorted rows probe the same partners together.
{% import "derive/sets.sql" as sets with context %}
WITH firsts AS MATERIALIZED (
    SELECT
        via, a.class, core, may_lead, may_follow,
        generator.support_count AS c,
        -- What the second class must supply.
        generator.head & ~a.head AS head,
        {{ "list_filter(generator.tail, lambda code: NOT list_contains(a.tail, code))" if has_tails else "NULL" }} AS tail
    FROM {{ work("reach") }} AS reach
    JOIN {{ work("classes") }} AS a ON a.class = reach.a
    JOIN {{ work("generators") }} AS generator ON generator.class = via
    ORDER BY via ASC
),
seconds AS MATERIALIZED (
    SELECT via, class, head, tail, core, may_lead, may_follow
    FROM {{ work("partners") }} JOIN {{ work("classes") }} ON class = b
)
SELECT DISTINCT a.class AS a, b.class AS b, c
FROM firsts AS a
JOIN seconds AS b USING (via)
WHERE {{ sets.within("a", "b") }} AND {{ sets.may_link("a", "b", is_mirrored) }}
