-- The deepest rule that the level inherits, and whether a candidate without one could be frequent.
{% import "expand/macros.sql" as expand %}
SELECT
    coalesce(max(rule) >> {{ expand.DEPTH_BIT }}, 0) AS depth,
    count(*) FILTER (rule IS NULL{{ " AND stored_count IS NOT NULL" if kind.has_border }}) > 0 AS needs_cells
FROM {{ work("inherited") }}
