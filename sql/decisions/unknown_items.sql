-- One row: how many of the source's items the mined data lacked, with a few of those and of its own.
-- Those that mining left out on purpose are no surprise.
{% from "sources/macros.sql" import names %}
WITH mined AS (SELECT DISTINCT item::VARCHAR AS text FROM {{ stored("items") }})
SELECT
    count(*) AS n_items,
    count(*) FILTER (is_unknown) AS n_unknown,
    min(text, 3) FILTER (is_unknown) AS "unknown",
    (SELECT min(text, 3) FROM mined) AS mined
FROM (
    SELECT text, text NOT IN (FROM mined) AS is_unknown
    FROM (SELECT DISTINCT item::VARCHAR AS text FROM {{ work("items") }} WHERE support_count > 0)
    ANTI JOIN unnest({{ excluded | literal }}::VARCHAR[]) AS patterns (pattern)
        ON {{ names("pattern", "text") }}
)
