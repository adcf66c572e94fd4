-- Each generator inside a closed itemset, with their counts. Rows that agree on segment, head and
-- tail have the same consequent: the rest of the closed itemset. If that has items outside the head,
-- it is usually a generator too, found by its places, and `tail` is minus its id.
{% import "lib/itemsets.sql" as itemsets %}
SELECT
    pair.closed_id,
    pair.generator_id,
    closed.segment,
    n, min_count, z_positive, z_negative,
    generator.support_count AS p,
    closed.support_count AS r,
    closed.head & ~generator.head AS head,
    CASE WHEN closed.has_tail
        THEN coalesce(-rest.generator_id, {{ itemsets.key("pair.closed_id", "pair.generator_id") }})
        ELSE 0 END AS tail
FROM {{ work("contained") }} AS pair
JOIN (SELECT id, segment, support_count, head, has_tail, len(items) AS size FROM {{ work("closed_sets") }}) AS closed
    ON closed.id = pair.closed_id
JOIN {{ work("sides") }} AS generator ON generator.id = pair.generator_id
LEFT JOIN (FROM {{ work("contained") }} WHERE places IS NOT NULL) AS rest
    ON {{ itemsets.key("rest.closed_id", "rest.places") }}
        = {{ itemsets.key("pair.closed_id", "xor(pair.places, (1 << least(closed.size, 30)::INTEGER) - 1)") }}
