{# The last steps of explain_rule: the stored rule that each form is, and the basis rule from which
   it follows. A form with a negated antecedent follows from a valid principal rule in either
   direction. The basis rule has the principal rule's counterexamples, and a part of its antecedent. #}
{% import "lib/forms.sql" as forms %}
{% import "lib/measures.sql" as measures %}
{% import "lib/results.sql" as results %}
_listed AS (
    SELECT _near._segment, 1 + is_negative::INTEGER AS _place, basis AS _basis, in_shortlist AS _in_shortlist
    FROM _near
    JOIN _sides USING (_segment)
    JOIN _near_sides AS _g ON _g.side_id = antecedent_id AND _g.items = _x
    JOIN _near_sides AS _h ON _h.side_id = consequent_id AND _h.items = _y
),
_principals AS (
    SELECT
        _segment, _place, _is_negative, _is_forward, _low AS _c, _x, _y, n, min_count, z_positive, z_negative,
        CASE WHEN _is_forward THEN _a ELSE _b END AS _p,
        CASE WHEN _is_forward THEN _b ELSE _a END AS _other,
        CASE WHEN _is_negative THEN {{ forms.side(true, "_other") }} ELSE _other END AS _q,
        CASE WHEN _is_negative THEN {{ forms.both(false, true, "_p", "_other", "_c") }} ELSE _c END AS _r
    FROM _judged, (VALUES (TRUE), (FALSE)) AS _directions (_is_forward)
    WHERE is_valid AND _low = _high AND CASE WHEN _x_negated THEN least(_a, _b) >= min_count ELSE _is_forward END
),
_covers AS (
    SELECT _segment, _place, rule AS _cover_rule, rule_id AS _cover_id
    FROM (
        SELECT
            _rule._segment, _place, _is_forward,
            {{ results.rule_columns("_g", "_h", "FALSE", "_near.is_negative", "_near.basis") }}
        FROM _principals AS _rule
        JOIN _near ON _near._segment = _rule._segment AND _near.is_negative = _is_negative
            AND _near.p - _near.r = _p - _r
        JOIN _near_sides AS _g ON _g.side_id = antecedent_id
        JOIN _near_sides AS _h ON _h.side_id = consequent_id
        WHERE _near.basis IS NOT NULL
            AND {{ measures.is_valid("_is_negative", "_rule", thresholds, "_rule.n", "_p", "_q", "_r") }}
            AND CASE WHEN _is_forward THEN _near._in_x ELSE _near._in_y END
            AND CASE WHEN _is_negative
                THEN CASE WHEN _is_forward THEN _to_y ELSE _to_x END AND (_c = 0 OR _near.p = _p AND _near.q = _q)
                ELSE _near.p = _p AND list_has_all(list_concat(_g.items, _h.items), list_concat(_x, _y))
            END
    )
    QUALIFY row_number() OVER (
        PARTITION BY _segment, _place ORDER BY _is_forward DESC, len(itemset) ASC, rule_id ASC
    ) = 1
)
