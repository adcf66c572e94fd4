{# The two baskets with the lowest keys, as sorted texts. A top-N scan needs no memory to speak
   of; only a basket of thousands of rows is shown in part. #}
{% set key %}transaction_id{% for _ in source.segment_columns %}, segment_{{ loop.index }}{% endfor %}{% endset %}
{% set name = 'coalesce(label, item::VARCHAR)' if source.has_labels else 'item::VARCHAR' %}
SELECT list(name ORDER BY item ASC) AS basket
FROM (
    SELECT {{ key }}, item, min({{ name }}) AS name
    FROM (
        FROM {{ source.rows }}
        WHERE transaction_id IS NOT NULL AND item IS NOT NULL
        ORDER BY {{ key }} ASC, item ASC
        LIMIT 2000
    )
    GROUP BY ALL
)
GROUP BY {{ key }}
ORDER BY {{ key }} ASC
LIMIT 2
