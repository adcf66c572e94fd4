{# One row for each column of a table that holds numbers, or was asked to be cut, with the edges
   at which it is cut, or NULL. `word` is a value that keeps it from being cut.
   Edges are distinct quantiles below the maximum; if there is none, the next value down. #}
WITH columns (position, is_asked, bin_count, given_edges) AS (
    VALUES
        (NULL::BIGINT, false, NULL::BIGINT, NULL::DOUBLE[]),
{% for column in columns %}
{% set bins = asked.get(column, default) %}
{% if column.is_number or column.decimal_mark or column in asked %}
        ({{ loop.index }}, {{ (column in asked) | literal }}, {{ bins if bins is number else 'NULL' }}, {{ 'NULL' if bins is number else bins | literal }}),
{% endif %}
{% endfor %}
),
present AS (
    SELECT
        *,
        {# A leading zero makes a code, such as a postcode, unless the user asks for bins. #}
        number IS NULL OR (regexp_matches(text, '^0\d') AND NOT is_asked) AS is_word
    FROM {{ work("source_values") }} JOIN columns USING (position)
    WHERE NOT is_missing AND isnan(number) IS NOT TRUE
),
facts AS (
    SELECT
        position, name, is_asked, given_edges,
        min(text) FILTER (is_word) AS word,
        count(*) FILTER (number IS NULL) AS word_count,
        count(DISTINCT number) AS number_count
    FROM present
    GROUP BY ALL
),
running AS (
    SELECT
        position, number, bin_count,
        sum(sum(cell_count)) OVER (PARTITION BY position ORDER BY number ASC) AS up_to,
        up_to - sum(cell_count) AS below,
        sum(sum(cell_count)) OVER (PARTITION BY position) AS total
    FROM present
    WHERE NOT is_word
    GROUP BY position, number, bin_count
),
quantiles AS (
    SELECT
        position,
        coalesce(
            {# A value is a quantile when the running count passes a multiple of total / bins. #}
            list(number ORDER BY number ASC) FILTER (up_to * bin_count // total > below * bin_count // total),
            [max(number)]
        ) AS edges
    FROM running
    WHERE up_to < total AND isfinite(number)
    GROUP BY position
)
SELECT
    facts.* EXCLUDE (given_edges),
    CASE WHEN word IS NULL AND (is_asked OR number_count > {{ most_kept }})
        THEN coalesce(given_edges, quantiles.edges)
    END AS edges
FROM facts LEFT JOIN quantiles USING (position)
