-- Every candidate of the level with its count, or with 0 if it is only known to be infrequent.
-- With a rule of consequent D, the count of I is the sum of the counts of I - E over the non-empty
-- subsets E of D, with a minus sign where |E| is even. At depth 1 that is subset_count.
-- Without a rule, a frequent candidate is stored or, among non-derivable sets, has bounds that meet.
{% import "expand/macros.sql" as expand %}
{% import "representations/cells.sql" as cells %}
{% set inherited = work("inherited") %}
{% set steps = range(1, depth + 1) if depth > 1 else () %}
WITH walk_0 AS (
    SELECT id AS owner, id, rule & {{ 2 ** expand.DEPTH_BIT - 1 }} AS rest
    FROM {{ inherited }}
    WHERE rule >> {{ expand.DEPTH_BIT }} > 1
),
{% for step in steps %}
{% set size = level - step + 1 %}
-- Items go last first, so that each E is reached once and the earlier items keep their places.
walk_{{ step }} AS MATERIALIZED (
    SELECT
        owner,
        CASE place {% for i in range(1, size + 1) %}WHEN {{ 2 ** (i - 1) }} THEN without_{{ i }} {% endfor %}END AS id,
        rest & (place - 1) AS rest
    FROM (FROM walk_{{ step - 1 }} WHERE rest <> 0)
    JOIN {{ inherited if step == 1 else work("kept", size) }} USING (id)
    CROSS JOIN (SELECT 1::BIGINT << range AS place FROM range({{ size }}))
    WHERE rest & place <> 0
),
{% endfor %}
sums AS (
    SELECT owner AS id, sum(term)::BIGINT AS total
    FROM (
        SELECT 0 AS owner, 0::BIGINT AS term WHERE FALSE
{% for step in steps %}
        UNION ALL
        SELECT owner, {{ "-" if step is even }}support_count
        FROM walk_{{ step }}
        JOIN {{ work("kept", level - step) }} USING (id)
{% endfor %}
    )
    GROUP BY owner
),
{% if layout %}
unruled AS (
    SELECT *, coalesce(stored_count, 0) AS trial_count
    FROM {{ inherited }}
    WHERE rule IS NULL{{ " AND stored_count IS NOT NULL" if kind.has_border }}
),
tried AS (
{{ cells.with_cells(work, "unruled", level, layout, "trial_count") }}
),
settled AS (
{% if kind.has_border %}
    SELECT id, stored_count AS total, cells FROM tried
{% else %}
    -- Raising the count raises each cell of even depth by as much, and lowers the others.
    SELECT id, total, list_transform(
        cells, lambda size, i: size + (total - trial_count) * (1 - 2 * (bit_count(i - 1) % 2))
    ) AS cells
    FROM (
        SELECT id, cells, trial_count, coalesce(stored_count, {{ cells.gap(layout, 1) }}) AS total
        FROM tried
        WHERE stored_count IS NOT NULL OR {{ cells.gap(layout, 0) }} + {{ cells.gap(layout, 1) }} = 0
    )
{% endif %}
),
own_rules AS (
    SELECT *, list_min(list_transform(
        {{ layout.absent | literal }}::BIGINT[],
        lambda absent, i: CASE WHEN cells[i] = 0 THEN (bit_count(absent)::BIGINT << {{ expand.DEPTH_BIT }}) + absent END
    )) AS rule
    FROM settled
),
{% endif %}
counted AS (
    SELECT
        own.* EXCLUDE (stored_count, rule),
        coalesce(
            CASE WHEN own.rule >> {{ expand.DEPTH_BIT }} = 1 THEN subset_count END,
            sums.total{{ ", own_rules.total" if layout }}, 0
        ) AS support_count,
        {{ "coalesce(own.rule, own_rules.rule) AS rule, own_rules.cells" if layout else "own.rule" }}
    FROM {{ inherited }} AS own
    LEFT JOIN sums ON sums.id = own.id
{% if layout %}
    LEFT JOIN own_rules ON own_rules.id = own.id
{% endif %}
)
SELECT *, support_count AS lower_bound FROM counted
