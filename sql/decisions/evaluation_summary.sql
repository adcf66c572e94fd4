-- A few rules to show, one for each itemset: the best that held up, or of those that did not, the
-- ones that promised most when they were mined.
{% set first = "support_value" if held and has_value else "round(llr, 6)" if held else "mined_support * (1 - 1 / mined_lift)" %}
{% set order = first ~ " DESC NULLS LAST, confidence DESC NULLS LAST, rule_id ASC" %}
{% set keys = segments | map("identifier") | list %}
FROM {{ stored("evaluation") }}
WHERE holds_up = {{ held | literal }}
QUALIFY row_number() OVER (PARTITION BY {{ (keys + ["itemset"]) | join(", ") }} ORDER BY {{ order }}) = 1
ORDER BY {{ ([order] + keys) | join(", ") }}
LIMIT {{ top }}
