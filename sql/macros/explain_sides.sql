{# The first steps of explain_rule. `_sides` has a row for each segment, with the two itemsets x and
   y, their counts a and b, the count of their union if it is frequent, and `scope`: the items that
   come with one of the three. #}
{% import "lib/own_result.sql" as own with context %}
{% import "lib/results.sql" as results %}
{% import "macros/parts.sql" as parts with context %}
_segments AS MATERIALIZED (
    SELECT
        {{ parts.segment_of("_run") }}row_number() OVER () AS _segment,
        _run.n_transactions AS n, _run.min_count, _run.z_positive, _run.z_negative, _run.is_complete,
        CASE WHEN len(_given_x) > 0 AND len(_given_y) > 0 AND NOT list_has_any(_x0, _y0)
            AND list_count(_given_x) + list_count(_given_y) = len(_given_x) + len(_given_y)
        THEN _x0 ELSE error('explain_rule takes two lists of items: not empty, with no NULL, and with no item in common.')
        END AS _x,
        _y0 AS _y
    FROM (
        SELECT
            _asked.*,
            list_sort(list_distinct(cast_to_type(_given_x, _like)), 'ASC') AS _x0,
            list_sort(list_distinct(cast_to_type(_given_y, _like)), 'ASC') AS _y0
        FROM _asked, (SELECT [any_value(item)] AS _like FROM {{ own.table_in_text("items") }})
    ), {{ own.table_in_text("run") }} AS _run
),
_itemsets AS MATERIALIZED (
    SELECT *, unnest(['x', 'y', 'xy']) AS _role, unnest([_x, _y, list_concat(_x, _y)]) AS _items FROM _segments
),
_fixed AS (
    SELECT _segment, _role, any_value(_own.support_count) AS _count, any_value(_own.closure) AS _closure
    FROM _itemsets
    JOIN {{ own.table_in_text("generators") }} AS _own
        ON {{ parts.same_segment("_own", "_itemsets") }} AND {{ parts.fixes("_own", "_items") }}
    GROUP BY ALL
),
_named AS (
    SELECT
        _segment, _role,
        {
            'items': list(_item ORDER BY _item ASC),
            'text': {{ results.side_text("list(coalesce(_own.label, _item::VARCHAR) ORDER BY _item ASC)") }},
            'antecedent_key': bit_xor({{ results.item_key("_item", "antecedent") }}),
            'consequent_key': bit_xor({{ results.item_key("_item", "consequent") }})
        } AS _side,
        CASE WHEN count(_own.item) < count(*) THEN 0 WHEN count(*) = 1 THEN min(_own.support_count) END AS _item_count,
        min(_item::VARCHAR) FILTER (WHERE _own.item IS NULL) AS _stranger,
        count(_own.source_column) > count(DISTINCT _own.source_column) AS _is_tautology
    FROM (SELECT *, unnest(_items) AS _item FROM _itemsets) AS _each
    LEFT JOIN {{ own.table_in_text("items") }} AS _own ON _own.item = _item AND {{ parts.same_segment("_own", "_each") }}
    GROUP BY _segment, _role
),
_sides AS MATERIALIZED (
    FROM _segments JOIN (
        SELECT
            _segment,
{% for role, count in [("x", "_a"), ("y", "_b")] %}
            any_value(_side) FILTER (WHERE _role = '{{ role }}') AS _{{ role }}_side,
            any_value(coalesce(_count, _item_count)) FILTER (WHERE _role = '{{ role }}') AS {{ count }},
{% endfor %}
            any_value(_count) FILTER (WHERE _role = 'xy') AS _frequent_count,
            list_distinct(flatten(list(coalesce(_closure, _side.items)))) AS _scope,
            min(_stranger) AS _stranger,
            bool_or(_is_tautology) AS _is_tautology
        FROM _named LEFT JOIN _fixed USING (_segment, _role)
        GROUP BY _segment
    ) USING (_segment)
    WHERE CASE WHEN is_complete OR _a + _b IS NOT NULL THEN TRUE ELSE {{ parts.cut_error() }} END
)
