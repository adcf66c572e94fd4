{# Adds to each row of masks two facts about its whole generator. Generators with one closure have
   the same extensions, so `signature` narrows down where to look; it proves nothing. #}
{% macro with_signature(masks) -%}
SELECT masks.*, signature, implies_items
FROM {{ masks }} AS masks
JOIN (
    SELECT
        id,
        bit_xor(hash(word, extensions, support_count)) AS signature,
        bool_or(closure <> members) AS implies_items
    FROM {{ masks }}
    GROUP BY id
) USING (id)
{%- endmacro %}
