-- Each itemset that is a side of some rule, decoded once however many rules have it.
{% import "lib/results.sql" as results %}
{% set roles = ["antecedent", "consequent"] %}
WITH used AS MATERIALIZED (
{% for role in roles %}
    {{ "UNION " if not loop.first }}SELECT DISTINCT {{ role }}_id AS id
    FROM ({% for table in tables %}{{ " UNION ALL " if not loop.first }}FROM {{ work(table) }}{% endfor %})
{% endfor %}
),
sides AS (
    FROM (
        SELECT id, segment, items FROM {{ work("sides") }}
{% if "positive" in signs %}
        UNION ALL
        SELECT id, segment, items FROM {{ work("consequents") }}
{% endif %}
    )
    WHERE id IN (FROM used)
),
-- An infrequent item is only ever a side by itself, whose id is its code.
names AS MATERIALIZED (
    FROM {{ work("names") }}, (
        SELECT
{% for role in roles %}
            list_transform(texts, lambda text: {{ results.item_key("text", role) }}) AS {{ role }}_keys{{ "," if not loop.last }}
{% endfor %}
        FROM (
            SELECT list(CASE WHEN is_frequent OR code IN (FROM used) THEN item::VARCHAR END ORDER BY code ASC) AS texts
            FROM {{ work("items") }}
        )
    )
),
decoded AS (
    SELECT
        id,
        segment,
{% for role in roles %}
        list_bit_xor(list_transform(codes, lambda code: {{ role }}_keys[code])) AS {{ role }}_key,
{% endfor %}
        list_transform(ranks, lambda position: by_rank[position]) AS items,
        {{ results.side_text("list_transform(ranks, lambda position: text_by_rank[position])") }} AS text
    FROM (SELECT id, segment, items AS codes, names.*, {{ results.ranks("items") }} AS ranks FROM sides CROSS JOIN names)
)
SELECT {{ results.segment_columns(source) }}id AS side_id, items, text, antecedent_key, consequent_key
FROM decoded
JOIN {{ work("segments") }} AS segments USING (segment)
