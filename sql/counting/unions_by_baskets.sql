-- The count of each union of two sides: in every basket, each owner meets its partners. On sparse
-- data few sides are partners. A union that never occurs gets no row.
-- A batch is one window of the array of counts.
{% import "lib/baskets.sql" as baskets %}
{% import "lib/covers.sql" as covers %}
{% import "lib/pairs.sql" as pairs %}
{% set items = {"places": "code IN (SELECT partner FROM %s)" % work("oriented_unions")} %}
WITH owners AS MATERIALIZED (
    SELECT * REPLACE (row_start - {{ batch * window }} AS row_start)
    FROM {{ work("owners") }}
{% if batches > 1 %}
    WHERE (row_start + first) // {{ window }} = {{ batch }}
{% endif %}
),
item_partners AS (
    SELECT basket, places
    FROM {{ baskets.projected(work, sliced("baskets", part, columns="rowid AS basket, items"), items) }}
),
other_partners AS (
    SELECT basket, list(place) AS places
    FROM {{ work("side_occurrences", part) }}
    JOIN (SELECT DISTINCT partner, place FROM {{ work("oriented_unions") }} WHERE NOT partner_is_item) ON partner = id
    GROUP BY basket
),
meetings AS (
{% for partners, kind in [("item_partners", "partner_is_item"), ("other_partners", "NOT partner_is_item")] %}
{% if not loop.first %}
    UNION ALL
{% endif %}
    SELECT row_start + place AS cell
    FROM (
        SELECT row_start, first, last, unnest(places) AS place
        FROM {{ work("side_occurrences", part) }}
        JOIN (FROM owners WHERE {{ kind }}) ON owner = id
        JOIN {{ partners }} USING (basket)
    )
    WHERE place BETWEEN first AND last
{% endfor %}
)
SELECT id, support_count
FROM (SELECT {{ pairs.place(cells) if cells else "cell" }} AS cell, count(*) AS support_count FROM meetings GROUP BY ALL)
JOIN (
    SELECT id, row_start + place AS cell
    FROM {{ work("oriented_unions") }}
    JOIN owners USING (owner, partner_is_item)
) USING (cell)
{{ covers.other_batches(work, part, batch, batches) }}
