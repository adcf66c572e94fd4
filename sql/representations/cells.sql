{# The survey's deduction rules, all at once.

   An itemset I splits the transactions into cells: cell D holds those that lack the items D of I
   and have the rest. By inclusion and exclusion, the rule R_X(I) for X = I - D misses the count of
   I by exactly the size of cell D: from below if |D|, its depth, is even, and else from above. So
   the rule gives the count just when the cell is empty, which is when X implies some item of D.

   `cells` lists the sizes in the order of CellLayout, starting with the count of I. Each follows
   from one subtraction. Where j is the last item of D, the transactions that lack D - j either
   hold j or do not:  cell D of I = cell (D - j) of (I - j)  -  cell (D - j) of I. #}

{# The rows of a relation of candidates, with `cells`. Their subsets are in the `kept` table below. #}
{% macro with_cells(work, candidates, level, layout, count="support_count") -%}
{% if level == 1 %}
SELECT *, [{{ count }}, subset_count - {{ count }}] AS cells FROM {{ candidates }}
{% else %}
WITH cells_0 AS (SELECT *, [{{ count }}] AS cells FROM {{ candidates }}),
{% for sources in layout.sources %}
cells_{{ loop.index }} AS (
    SELECT own.* REPLACE (own.cells ||
{% if sources == [1] %}
        [subset.support_count - own.cells[1]]
{% else %}
        list_transform({{ sources | literal }}, lambda i: subset.cells[i] - own.cells[i])
{% endif %}
    AS cells)
    FROM cells_{{ loop.index0 }} AS own
    JOIN {{ work("kept", level - 1) }} AS subset ON subset.id = own.without_{{ loop.index }}
){{ "," if not loop.last }}
{% endfor %}
FROM cells_{{ level }}
{% endif %}
{%- endmacro %}

{# How far the best lower (parity 0) or upper (parity 1) bound is from the first cell. #}
{% macro gap(layout, parity) -%}
list_min(list_select(cells, {{ layout.with_parity(parity) | literal }}))
{%- endmacro %}

{# Whether a rule gives the count, or misses it by at most delta. #}
{% macro has_rule(kind) -%}
list_min(cells[2:]) <= {{ kind.delta | literal }}
{%- endmacro %}
