-- One row is one rule of one border set: a cell that is empty, or holds at most delta transactions.
-- The items that the cell has imply one of those that it lacks.
{% import "lib/itemsets.sql" as itemsets %}
{% import "representations/cells.sql" as cells %}
WITH border_cells AS (
{% for level, layout in layouts.items() %}
    SELECT
        segment,
        [{{ itemsets.columns("item", level) }}] AS items,
        unnest({{ layout.absent | literal }}::BIGINT[]) AS absent,
        unnest(cells) AS exceptions
    FROM {{ work("cells", level) }}
    WHERE {{ cells.has_rule(kind) }}
    {{ "UNION ALL" if not loop.last }}
{% endfor %}
),
rules AS (
    SELECT
        segment,
        items,
        list_filter(items, lambda item, i: (absent >> (i - 1)) & 1 = 0) AS antecedent,
        list_filter(items, lambda item, i: (absent >> (i - 1)) & 1 = 1) AS consequent,
        exceptions
    FROM border_cells
    WHERE absent <> 0 AND exceptions <= {{ kind.delta | literal }}
)
SELECT rules.*, known.support_count AS antecedent_count
FROM rules
JOIN {{ work("condensed") }} AS known ON known.segment = rules.segment AND known.items = rules.antecedent
