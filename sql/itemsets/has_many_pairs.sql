-- Whether it would take long to count the pairs of all frequent items, beside those of {{ few }}.
SELECT
    (SELECT max(place) FROM {{ work("items") }} WHERE is_frequent) > {{ 4 * few }}
    AND (SELECT sum(support_count::DOUBLE * size * size) FROM {{ work("basket_sizes") }}) > 4000000
    AS has_many_pairs
