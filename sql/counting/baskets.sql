-- One row is one transaction: its distinct item codes, rarest first.
-- A partition takes whole transactions, by the hash of the key, so that counts add up.
WITH gathered AS (
    SELECT
{% if source.segment_keys %}
        codes.segment,
{% else %}
        0 AS segment,
{% endif %}
        list_sort(list(codes.code), 'DESC', 'NULLS LAST') AS codes,
        bool_and(codes.segment IS NOT NULL) AS is_known
    FROM {{ source.rows }} AS line
    LEFT JOIN {{ work("codes") }} AS codes
        ON codes.item IS NOT DISTINCT FROM line.item
{% for key in source.segment_keys %}
        AND codes.{{ key }} IS NOT DISTINCT FROM line.{{ key }}
{% endfor %}
    WHERE line.transaction_id IS NOT NULL
{% if partitions > 1 %}
        AND hash(line.transaction_id) % {{ partitions }} = {{ part }}
{% endif %}
    GROUP BY {{ "codes.segment, " if source.segment_keys }}line.transaction_id
),
without_repeats AS (
    SELECT segment, list_filter(codes, lambda code, i: code IS DISTINCT FROM codes[i + 1]) AS items
    FROM gathered
    WHERE CASE WHEN is_known THEN TRUE ELSE error('the source changed while it was read; run again') END
)
{% if max_basket_size %}
SELECT segment, CASE WHEN len(items) <= {{ max_basket_size }} THEN items END AS items
FROM without_repeats
{% else %}
FROM without_repeats
{% endif %}
