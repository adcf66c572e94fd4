-- The level's frequent candidates, with their cells. At depth 1, subset_count already tells which
-- are free and no later level reads their cells, so only the border needs them.
{% import "representations/cells.sql" as cells %}
WITH frequent AS (
    FROM {{ work("counted", level) }}
    WHERE support_count >= min_count
{% if kind.depth == 1 %}
        AND subset_count - support_count <= {{ kind.delta | literal }}
{% endif %}
)
FROM ({{ cells.with_cells(work, "frequent", level, layout) }})
