-- Each itemset that is a side of some rule, decoded once however many rules have it.
{% import "lib/results.sql" as results %}
WITH used AS (
    FROM (
        SELECT id, segment, items FROM {{ work("sides") }}
{% if "positive" in signs %}
        UNION ALL
        SELECT id, segment, items FROM {{ work("consequents") }}
{% endif %}
    )
    WHERE id IN (SELECT antecedent_id FROM {{ work("rules") }})
        OR id IN (SELECT consequent_id FROM {{ work("rules") }})
),
item_keys AS MATERIALIZED (
    SELECT
        code,
        {{ results.item_key("item", "antecedent") }} AS antecedent_key,
        {{ results.item_key("item", "consequent") }} AS consequent_key
    FROM {{ work("items") }}
    WHERE code IN (SELECT unnest(items) FROM used)
),
keys AS (
    SELECT id, bit_xor(antecedent_key) AS antecedent_key, bit_xor(consequent_key) AS consequent_key
    FROM (SELECT id, unnest(items) AS code FROM used)
    JOIN item_keys USING (code)
    GROUP BY id
),
decoded AS (
    SELECT
        id,
        segment,
        list_transform(ranks, lambda position: by_rank[position]) AS items,
        {{ results.side_text("list_transform(ranks, lambda position: text_by_rank[position])") }} AS text
    FROM (SELECT *, {{ results.ranks("items") }} AS ranks FROM used CROSS JOIN {{ work("names") }} AS names)
)
SELECT {{ results.segment_columns(source) }}id AS side_id, items, text, antecedent_key, consequent_key
FROM decoded
JOIN keys USING (id)
JOIN {{ work("segments") }} AS segments USING (segment)
