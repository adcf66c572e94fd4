-- Two classes within a closed itemset are linked by it if they hold one of its generators between
-- them: their union then has its count.
{% import "derive/sets.sql" as sets with context %}
WITH firsts AS MATERIALIZED (
    SELECT via, class, head, tail, core, may_lead, may_follow
    FROM {{ work("reach") }} JOIN {{ work("classes") }} ON class = a
),
seconds AS MATERIALIZED (
    SELECT via, class, head, tail, core, may_lead, may_follow
    FROM {{ work("partners") }} JOIN {{ work("classes") }} ON class = b
)
SELECT DISTINCT a.class AS a, b.class AS b, generator.support_count AS c
FROM firsts AS a
JOIN seconds AS b USING (via)
JOIN {{ work("generators") }} AS generator ON generator.class = via
WHERE {{ sets.may_link("a", "b", is_mirrored) }} AND {{ sets.within("generator", "a", "b") }}
