-- Each itemset that can be a side of a derived rule, decoded once however many rules have it.
{% import "lib/results.sql" as results %}
SELECT
    {{ results.segment_columns({"segment_columns": segment_columns}, "members") }}id AS side_id,
    list_select(lookup.item, members.codes) AS items,
    {{ results.side_text("list_select(lookup.name, members.codes)") }} AS text,
    list_bit_xor(list_select(lookup.antecedent_key, members.codes)) AS antecedent_key,
    list_bit_xor(list_select(lookup.consequent_key, members.codes)) AS consequent_key
FROM (
    SELECT id, codes, segments.*
    FROM {{ work("members") }}
    JOIN {{ work("items") }} ON code = codes[1]
    JOIN {{ work("segments") }} AS segments USING (segment)
) AS members
CROSS JOIN {{ work("lookup") }} AS lookup
