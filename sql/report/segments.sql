-- One row is a segment: its name, its n, and how many rules it has in each list.
{% import "report/macros.sql" as report %}
WITH totals AS (
    SELECT segments.segment, sum(in_shortlist) AS shortlist, sum(in_bases) AS bases
    FROM (
        SELECT antecedent_id, count(*) FILTER (in_shortlist) AS in_shortlist, count(basis) AS in_bases
        FROM {{ stored("_rule_counts") }}
        GROUP BY antecedent_id
    ) AS counts
    JOIN {{ stored("_sides") }} AS side ON side.side_id = counts.antecedent_id
    {% call report.join_segments("side", segment_columns) %}{% include "report/segment_numbers.sql" %}{% endcall %}
    GROUP BY segments.segment
)
SELECT
    concat_ws(', ', NULL{% for name in segment_columns %}, coalesce(key_{{ loop.index }}::VARCHAR, '(none)'){% endfor %}) AS name,
    n,
    coalesce(shortlist, 0)::BIGINT AS shortlist,
    coalesce(bases, 0)::BIGINT AS bases
FROM ({% include "report/segment_numbers.sql" %})
LEFT JOIN totals USING (segment)
ORDER BY segment ASC
