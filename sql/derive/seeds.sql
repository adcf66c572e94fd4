-- The smallest itemsets of each class that pass the filters on a side. Every other that passes is a
-- seed plus at most `room` items of `pool`. A family is what one class offers for one side: its
-- number is even for antecedents, and odd for consequents unless their filters are the same.
WITH generators AS (
    SELECT own.class, own.codes, own.is_frequent, leader.closure
    FROM {{ work("generators") }} AS own
    JOIN {{ work("generators") }} AS leader ON leader.id = own.class
),
seeds AS (
    SELECT
        2 * class AS family, class, codes,
        list_where(closure, list_select(lookup.may_lead, closure)) AS pool,
        {{ options.max_antecedent_length or 1000000 }} - len(codes) AS room
    FROM generators, {{ work("lookup") }} AS lookup
    WHERE list_bool_and(list_select(lookup.may_lead, codes))
{% if consequent_offset %}
    UNION ALL
    SELECT
        2 * class + 1, class, codes, closure,
        {{ options.max_consequent_length or 1000000 }} - len(codes)
{% if options.consequent %}
    FROM (
        SELECT DISTINCT class, closure, list_sort(list_distinct(list_append(codes, target)), 'ASC') AS codes
        FROM (
            SELECT generators.*, unnest(list_where(closure, list_select(lookup.is_target, closure))) AS target
            FROM generators, {{ work("lookup") }} AS lookup
        )
    )
{% else %}
    FROM generators
{% endif %}
{% endif %}
)
FROM seeds WHERE room >= 0
