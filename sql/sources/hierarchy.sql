{# One row for each item and a category of it, as text. #}
{% from "sources/macros.sql" import plain %}
SELECT DISTINCT *
FROM (
    SELECT
        decode(encode({{ plain(item) }}::VARCHAR)) AS item,
        decode(encode({{ plain(category) }}::VARCHAR)) AS category
    FROM {{ rows }}
)
WHERE item IS NOT NULL AND category IS NOT NULL
