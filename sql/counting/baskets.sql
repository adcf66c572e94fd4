-- One row is one transaction: its distinct item codes, rarest first.
{% import "lib/baskets.sql" as baskets %}
WITH gathered AS (
{% call baskets.gathered(source, work("codes"), share) %}
    list_sort(list(codes.code), 'DESC', 'NULLS LAST') AS codes
{% endcall %}
),
without_repeats AS (
    SELECT segment, n_rows, list_filter(codes, lambda code, i: code IS DISTINCT FROM codes[i + 1]) AS items
    FROM gathered
)
{% if max_basket_size %}
SELECT * REPLACE (CASE WHEN len(items) <= {{ max_basket_size }} THEN items END AS items)
{% endif %}
FROM without_repeats
