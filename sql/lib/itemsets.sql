{# An itemset of the search is a row. item_1 to item_k are its codes, rarest (highest) first, and
   without_i is the id of its subset that lacks item_i; so without_k is its parent, or prefix.
   The id of one item is its code, and that of the empty set is minus its segment. #}

{% macro columns(name, level, table=none) -%}
{% for i in range(1, level + 1) %}{{ table ~ "." if table }}{{ name }}_{{ i }}{{ ", " if not loop.last }}{% endfor %}
{%- endmacro %}

{# Two ids as one number: a join on one key is quicker to plan and to run than one on two. #}
{% macro key(first, second) %}({{ first }}::BIGINT * 4294967296 + {{ second }}){% endmacro %}

{# A relation that must be the one to be hashed in a join. The optimizer takes `unnest` to keep the
   number of rows, so it would hash the far larger side that one gives; this side now looks tiny. #}
{% macro hashed(relation) -%}
(SELECT unnest(list(one_row), max_depth := 2) FROM {{ relation }} AS one_row)
{%- endmacro %}

{# Some columns of every level of a work table, as one relation. #}
{% macro all_levels(work, name, levels, selected="*") -%}
({% for level in levels %}SELECT {{ selected }} FROM {{ work(name, level) }}{{ "\n    UNION ALL " if not loop.last }}{% endfor %})
{%- endmacro %}

{# The counted candidates that meet the caller's condition, numbered on from the level below.
   This is the SELECT with which a pruning rule writes the level's `kept` table. #}
{% macro keep(work, level, counted=none) -%}
SELECT
{% if level == 1 %}
    id,
{% else %}
    (row_number() OVER () + (
        SELECT max({{ "code" if level == 2 else "id" }})
        FROM {{ work("items") if level == 2 else work("kept", level - 1) }}
    ))::INTEGER AS id,
{% endif %}
    * EXCLUDE (id)
FROM {{ counted or work("counted", level) }}
WHERE {{ caller() | trim }}
{%- endmacro %}

{# A list, indexed by item code, of some expression over the items. #}
{% macro by_code(work, expression) -%}
(SELECT list({{ expression }} ORDER BY code ASC) FROM {{ work("items") }})
{%- endmacro %}

{# The recursive CTE `held(owner, id, rest)`: each node of a prefix tree that a list of codes holds.
   `lists` has owner, segment and items; `nodes` has id, parent, item and has_children.
   `with_places` adds `places`: a bit for each of the node's items, by its place from the list's end.
   `lists` then has `places` too: 0, or NULL to do without, as a list of over 30 items must. #}
{% macro held(lists, nodes, with_places=false) -%}
held AS (
    SELECT owner, -segment AS id, items AS rest, TRUE AS has_children{{ ", places" if with_places }} FROM {{ lists }}
    UNION ALL
    SELECT
        step.owner,
        node.id,
        step.rest[step.position + 1:CASE WHEN node.has_children THEN len(step.rest) ELSE 0 END],
        node.has_children{{ "," if with_places }}
{% if with_places %}
        CASE WHEN places IS NOT NULL THEN places | (1 << (len(step.rest) - step.position)::INTEGER) END
{% endif %}
    FROM (
        SELECT *, unnest(rest) AS item, generate_subscripts(rest, 1) AS position
        FROM held
        WHERE has_children
    ) AS step
    JOIN {{ nodes }} AS node ON node.parent = step.id AND node.item = step.item
)
{%- endmacro %}

{# Advice for a run that is too large: the count that only `share` of the given itemsets reach. #}
{% macro threshold_to_try(work, itemsets, share) -%}
(
    SELECT format(
        'Try `min_count={}`',
        greatest(
            quantile_disc(support_count, {{ 1 - share }}),
            (SELECT min(min_count) * 5 // 4 + 1 FROM {{ work("segments") }})
        )
    )
    FROM {{ itemsets }}
)
{%- endmacro %}
