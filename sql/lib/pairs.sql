{% import "lib/baskets.sql" as baskets %}

{# One row for each pair of searched items in each of some baskets: its `cell`. That is its place in
   a triangular array, or else the two codes as one number. #}
{% macro listed(work, rows, is_triangular) -%}
(
    SELECT row_start + unnest(rest) AS cell
    FROM (
        SELECT
            {{ "(item_1 * (item_1 - 1)) >> 1" if is_triangular else "item_1::BIGINT * 4294967296" }} AS row_start,
            items[position + 1:] AS rest
        FROM (
            SELECT items, unnest(items) AS item_1, generate_subscripts(items, 1) AS position
            FROM {{ baskets.projected(work, rows, {"items": baskets.searched(work)}) }}
        )
    )
)
{%- endmacro %}

{# A cell's place in an array. The modulo shows DuckDB the range, so that it counts in one. #}
{% macro place(size) %}cell::UINTEGER % {{ size }}::UINTEGER{% endmacro %}

{% macro is_frequent(work) %}count(*) >= (SELECT min(min_count) FROM {{ work("segments") }}){% endmacro %}
