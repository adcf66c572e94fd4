-- One row is one transaction of the batch, with its key. `items` has its codes that are in the
-- tree, rarest first. `codes` has them all; or `lines` does, each with its value as an exact
-- decimal, so that sums do not depend on the order of the rows.
{% set has_value = has_value | default(false) %}
WITH lines AS (
    SELECT
        scopes.segment,
        line.transaction_id,
        items.code,
{% if has_value %}
        coalesce(sum(line.value::DECIMAL(38, 9)), 0) AS value,
{% endif %}
    FROM {{ source.rows }} AS line
    JOIN {{ work("scopes") }} AS scopes ON TRUE
{% for key in source.segment_keys %}
        AND scopes.{{ key }} IS NOT DISTINCT FROM line.{{ key }}
{% endfor %}
    JOIN {{ work("items") }} AS items ON items.segment = scopes.segment AND items.item = line.item
    WHERE line.transaction_id IS NOT NULL
{% if batches > 1 %}
        AND hash(line.transaction_id) % {{ batches }} = {{ batch }}
{% endif %}
    GROUP BY ALL
)
SELECT row_number() OVER ()::INTEGER AS owner, *
FROM (
    SELECT
        segment,
        transaction_id,
        list({{ "{'code': code, 'value': value}" if has_value else "code" }}) AS {{ "lines" if has_value else "codes" }},
        list_sort(list(code) FILTER (is_in_tree), 'DESC') AS items
    FROM (SELECT *, code IN (SELECT item FROM {{ work("tree") }}) AS is_in_tree FROM lines)
    GROUP BY segment, transaction_id
    HAVING bool_or(is_in_tree){{ " AND count(*) <= %d" % max_basket_size if max_basket_size }}
)
