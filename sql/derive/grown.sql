-- The members of each family that have `size` items: its seeds of that size, and smaller members
-- with one more item. Items are added in rising order, so a seed reaches each member once; where
-- several seeds reach one, the lowest `last` keeps every way on.
SELECT family, codes, min(last) AS last, min(room) AS room
FROM (
    SELECT family, codes, 0 AS last, room FROM {{ work("live_seeds") }} WHERE len(codes) = {{ size }}
{% if size > 1 %}
    UNION ALL
    SELECT family, list_sort(list_append(codes, code), 'ASC'), code, room - 1
    FROM {{ work("grown", size - 1) }}
    JOIN {{ work("pools") }} USING (family)
    WHERE room > 0 AND code > last AND NOT list_contains(codes, code)
{% endif %}
)
GROUP BY family, codes
