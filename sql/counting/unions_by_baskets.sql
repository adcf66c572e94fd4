-- The count of each union of two sides: in every basket, each owner meets the partners up to the
-- last one that it needs. On sparse data few sides are partners. A union never seen gets no row.
WITH together AS (
{% for kind in ["partner_is_item", "NOT partner_is_item"] %}
{% if not loop.first %}
    UNION ALL
{% endif %}
    SELECT a.owner, b.partner_rank, count(*) AS support_count
    FROM (
        SELECT basket, owner, reach
        FROM {{ work("side_occurrences", part) }}
        JOIN (
            SELECT owner, max(partner_rank) AS reach FROM {{ work("oriented_unions") }} WHERE {{ kind }} GROUP BY owner
        ) ON owner = id
    ) AS a
    JOIN (
        SELECT basket, partner_rank
        FROM {{ work("side_occurrences", part) }}
        JOIN (SELECT DISTINCT partner, partner_rank FROM {{ work("oriented_unions") }} WHERE {{ kind }}) ON partner = id
    ) AS b ON b.basket = a.basket AND b.partner_rank <= a.reach
    GROUP BY ALL
{% endfor %}
)
SELECT id, support_count
FROM together
JOIN {{ work("oriented_unions") }} USING (owner, partner_rank)
