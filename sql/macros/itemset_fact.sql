{# support_count_of and closure_of: one column of any generator that fixes the itemset. #}
{% import "lib/own_result.sql" as own with context %}
{% import "macros/parts.sql" as parts with context %}
(
    SELECT CASE
        WHEN _asked._itemset IS NULL OR list_count(_asked._itemset) < len(_asked._itemset) THEN NULL
        WHEN _found.fact IS NOT NULL OR _run.is_complete THEN _found.fact
{% if parts.segments %}
        WHEN _run.is_complete IS NULL THEN error('This result has no such segment. The table run lists them.')
{% endif %}
        ELSE {{ parts.cut_error() }}
    END
    FROM (SELECT itemset AS _itemset{{ ", segment AS _segment" if parts.segments }}) AS _asked,
    (
        SELECT any_value(_own.is_complete) AS is_complete
        FROM {{ own.table("run") }} AS _own
        WHERE {{ parts.in_asked_segment("_own") }}
    ) AS _run,
    (
        SELECT any_value(_own.{{ column }}) AS fact
        FROM {{ own.table("generators") }} AS _own
        WHERE {{ parts.in_asked_segment("_own") }}
            AND {{ parts.fixes("_own", "cast_to_type(_asked._itemset, _own.closure)") }}
    ) AS _found
)
