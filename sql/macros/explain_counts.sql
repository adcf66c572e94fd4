{# The middle steps of explain_rule: what the stored rules say of c, the count of the union.
   `_tables` has a row for each value that c may have. #}
{% import "lib/forms.sql" as forms %}
{% import "lib/measures.sql" as measures %}
{% import "lib/own_result.sql" as own with context %}
{% import "macros/parts.sql" as parts with context %}
_near_sides AS MATERIALIZED (
    SELECT
        _segment, _side.side_id, _side.items, _side.text, _side.antecedent_key, _side.consequent_key,
        list_has_all(_x, _side.items) AS _in_x,
        list_has_all(_y, _side.items) AS _in_y,
        list_filter(list_concat(_x, _y), lambda _item: NOT list_contains(coalesce(_own.closure, _side.items), _item)) AS _lacks
    FROM _sides
    JOIN {{ own.table_in_text("_sides") }} AS _side
        ON {{ parts.same_segment("_side", "_sides") }} AND list_has_all(_scope, _side.items)
    LEFT JOIN {{ own.table_in_text("generators") }} AS _own
        ON {{ parts.same_segment("_own", "_side") }} AND _own.generator = _side.items
),
_near AS MATERIALIZED (
    SELECT _g._segment, _own.*, _g._in_x, _g._in_y, _h._in_x AS _to_x, _h._in_y AS _to_y,
        NOT list_has_any(_g._lacks, _h._lacks) AS _spans
    FROM {{ own.table_in_text("_rule_counts") }} AS _own
    JOIN _near_sides AS _g ON _g.side_id = _own.antecedent_id
    JOIN _near_sides AS _h ON _h.side_id = _own.consequent_id
    WHERE _own.is_negative OR _g._in_x OR _g._in_y
),
{# A negative rule within the scope counts a subset of the union's closure. If the closures of its
   sides span the union, that is c itself. #}
_bounds AS (
    SELECT
        _sides.*,
        coalesce(_frequent_count, _exact, CASE WHEN _is_tautology THEN 0 END) AS _known,
        coalesce(_known, greatest(0, _a + _b - n)) AS _low,
        coalesce(_known, least(_a, _b, _at_most, CASE WHEN is_complete THEN min_count - 1 END)) AS _high
    FROM _sides LEFT JOIN (
        SELECT _segment, min(p - r) AS _at_most, min(p - r) FILTER (WHERE _spans) AS _exact
        FROM _near WHERE is_negative GROUP BY _segment
    ) USING (_segment)
),
_tables AS MATERIALIZED (
    FROM (
        SELECT _segment, n, min_count, z_positive, z_negative, is_complete, _a, _b, _low < _high AS _is_open,
            unnest(range(_low, _high + 1)) AS _c
        FROM _bounds
    ) AS _table
{% if are_negative_bases_whole %}
    {# A value that would make a negative rule valid is out: its basis rule would have fixed c. #}
    WHERE NOT (_is_open AND is_complete AND coalesce(least(_a, _b) >= min_count AND _a + _b IS NOT NULL AND (
{% for a, b in [("_a", "_b"), ("_b", "_a")] %}
        {{ "OR " if not loop.first }}{{ measures.is_valid(
            "TRUE", "_table", thresholds, p=a, q=forms.side(true, b), r=forms.both(false, true, a, b, "_c")
        ) }}
{% endfor %}
    ), FALSE))
{% endif %}
)
