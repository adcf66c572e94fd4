-- For an estimate of the rules in the blocks: their pairs of members, and how many of an even sample
-- of those do not clash. Nothing is drawn if all pairs are within the limit.
{% import "derive/sets.sql" as sets with context %}
WITH families AS MATERIALIZED (
    SELECT family, min(id) AS first, count(*) AS size FROM {{ work("members") }} GROUP BY family
),
sized AS MATERIALIZED (
    SELECT
        hash(x.first, y.first, antecedent_negated, consequent_negated) AS salt,
        x.first AS x_first, x.size AS x_size, y.first AS y_first, y.size AS y_size,
        x.size::DOUBLE * y.size AS pairs
    FROM {{ blocks }}
    JOIN families AS x ON x.family = antecedents
    JOIN families AS y ON y.family = consequents
),
total AS MATERIALIZED (SELECT sum(pairs) AS all_pairs FROM sized HAVING all_pairs > {{ max_rules }}),
draws AS MATERIALIZED (
    SELECT
        (x_first + hash(salt // 2 + draw) % x_size)::INTEGER AS x_id,
        (y_first + hash(hash(salt // 2 + draw)) % y_size)::INTEGER AS y_id
    FROM (
        SELECT *, unnest(range(floor(pairs / all_pairs * {{ draws }} + salt % 1048576 / 1048576)::BIGINT))::UBIGINT AS draw
        FROM sized, total
    )
)
SELECT count(*) AS hits, (FROM total) AS pairs
FROM draws
JOIN {{ work("members") }} AS x ON x.id = x_id
JOIN {{ work("members") }} AS y ON y.id = y_id
WHERE {{ sets.apart("x", "y") }}
