{# One row for each bin: it holds the numbers above `low`, up to and including `high`.
   The outer bins are open, so that the same edges give the same items on other data. #}
{% from "sources/macros.sql" import short %}
SELECT
    name AS source_column,
    name || '=(' || {{ short('low') }} || ', ' || {{ short('high') }}
        || CASE WHEN isinf(high) THEN ')' ELSE ']' END AS item,
    low,
    high
FROM (
    SELECT
        name,
        unnest(list_prepend('-inf'::DOUBLE, edges)) AS low,
        unnest(list_append(edges, 'inf'::DOUBLE)) AS high
    FROM {{ work("source_cuts") }}
    WHERE edges IS NOT NULL
)
