-- One row is a rule that the page holds, in the list `shortlist` or `bases`. Each list gives its
-- strongest of each sign, and for the graph its strongest between two single items, which longer
-- rules would crowd out. Segments take turns, so that a large one does not fill the page.
-- Only integers are ranked: naming and measuring millions of rules would take seconds.
{% import "lib/measures.sql" as measures %}
{% import "lib/results.sql" as results %}
{% import "report/macros.sql" as report %}
{% set strongest_first = "strength DESC, r / p DESC, rule_id ASC" %}
WITH sides AS MATERIALIZED (
    SELECT side_id, segments.segment, len(side.items) AS size, antecedent_key, consequent_key
    FROM {{ stored("_sides") }} AS side
    {% call report.join_segments("side", segment_columns) %}{% include "report/segment_numbers.sql" %}{% endcall %}
),
scored AS NOT MATERIALIZED (
    SELECT
        counts.*,
        a.segment,
        a.size + c.size AS size,
        round({{ measures.llr() }}, 6) AS strength,
        {{ results.rule_id("a.antecedent_key", "c.consequent_key", "FALSE", "is_negative") }} AS rule_id
    FROM {{ stored("_rule_counts") }} AS counts
    JOIN sides AS a ON a.side_id = antecedent_id
    JOIN sides AS c ON c.side_id = consequent_id
),
chosen AS (
{% for list, is_listed in [("shortlist", "in_shortlist"), ("bases", "basis IS NOT NULL")] %}
{{ "UNION" if not loop.first }}
{% for sign in ["NOT is_negative", "is_negative"] %}
{{ "UNION" if not loop.first }}
{% for limit in [top, (top + 3) // 4] %}
    {{ "UNION" if not loop.first }} (
        SELECT '{{ list }}' AS list, *
        FROM scored
        WHERE {{ is_listed }} AND {{ sign }}
{% if not loop.first %}
            AND antecedent_id IN (SELECT side_id FROM sides WHERE size = 1) AND size = 2
{% endif %}
        ORDER BY
{% if segment_columns %}
            row_number() OVER (PARTITION BY segment ORDER BY {{ strongest_first }}) ASC,
{% endif %}
            {{ strongest_first }}, segment ASC
        LIMIT {{ limit }}
    )
{% endfor %}
{% endfor %}
{% endfor %}
)
SELECT chosen.*, a.items::VARCHAR[] AS antecedent, c.items::VARCHAR[] AS consequent
FROM chosen
JOIN {{ stored("_sides") }} AS a ON a.side_id = antecedent_id
JOIN {{ stored("_sides") }} AS c ON c.side_id = consequent_id
