{# One row for each distinct value of each column, with its count and the number that it spells. #}
{% from "sources/macros.sql" import is_missing, pointed %}
WITH columns AS (
    SELECT
        unnest(range(1, {{ columns | length + 1 }})) AS position,
        unnest({{ columns | map(attribute='name') | list | literal }}) AS name,
        unnest({{ columns | map(attribute='decimal_mark') | list | literal }}::VARCHAR[]) AS decimal_mark
),
counted AS (
    SELECT position, text, count(*) AS cell_count
    FROM {{ work("source_cells") }}
    WHERE text <> ''
    GROUP BY ALL
)
SELECT
    position,
    name,
    text,
    cell_count,
    TRY_CAST(CASE decimal_mark WHEN ',' THEN {{ pointed('text', ',') }} ELSE text END AS DOUBLE) AS number,
    {{ is_missing('text', missing, is_float='number IS NOT NULL') if missing else 'false' }} AS is_missing
FROM counted JOIN columns USING (position)
