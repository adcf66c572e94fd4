-- One row is one segment, with its number of transactions and its minimum count.
-- Without `by`, or without any transaction, there is one segment all the same.
WITH sizes AS (
    SELECT
        segment,
        coalesce(sum(support_count) FILTER (size IS NOT NULL), 0)::BIGINT AS n,
        coalesce(sum(support_count) FILTER (size IS NULL), 0)::BIGINT AS n_oversize
    FROM (
        FROM {{ work("basket_sizes") }}
        UNION ALL
        SELECT 0, 0, 0, 0 WHERE NOT EXISTS (FROM {{ work("basket_sizes") }})
    )
    GROUP BY segment
)
SELECT
    sizes.*,
{% for key in source.segment_keys %}
    keys.{{ key }},
{% endfor %}
{% if min_count %}
    {{ min_count }}::BIGINT AS min_count
{% elif min_support %}
    -- The ceiling of min_support * n, in integers.
    greatest(1, (n * {{ min_support.numerator }} + {{ min_support.denominator - 1 }}) // {{ min_support.denominator }}) AS min_count
{% else %}
    -- The least that an automatic threshold can be.
    greatest(2, coalesce(
{% if consequent %}
        (
            SELECT (min(support_count) + 9) // 10
            FROM {{ work("codes") }} AS codes
            JOIN {{ work("item_counts") }} USING (code)
            WHERE codes.segment = sizes.segment AND item IN (FROM {{ work("consequent_items") }})
        ),
{% endif %}
        greatest(least(10, (n + 99) // 100), (n + 9999) // 10000)
    )) AS min_count
{% endif %}
FROM sizes
{% if source.segment_keys %}
LEFT JOIN (
    SELECT DISTINCT segment, {{ source.segment_keys | join(", ") }} FROM {{ work("codes") }}
) AS keys USING (segment)
{% endif %}
