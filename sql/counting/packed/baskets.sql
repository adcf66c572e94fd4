-- One row is one distinct transaction as bits, with its number of copies.
-- The size is NULL, and the transaction counts for nothing else, if it is over max_basket_size.
{% import "lib/baskets.sql" as baskets %}
{% import "lib/packed.sql" as packed %}
WITH gathered AS (
{% call baskets.gathered(source, "(SELECT *, %s FROM %s)" % (packed.bit_of_item(), work("codes")), share) %}
    {{ packed.each("bit_or(m#) AS m#") }}
{% endcall %}
),
merged AS (
    SELECT *, count(*) AS copies, {{ packed.each("bit_count(m#)::BIGINT", " + ") }} AS size
    FROM gathered
    GROUP BY segment, n_rows, {{ packed.each("m#") }}
)
{% if max_basket_size %}
SELECT * REPLACE (CASE WHEN size <= {{ max_basket_size }} THEN size END AS size)
{% endif %}
FROM merged
