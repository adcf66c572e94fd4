{# The stored macro recommend(basket, top): one row is one item to add, in one segment.
   Items are compared as text, so that ['7'] finds the integer 7. #}
{% import "decisions/choice.sql" as choice %}
{% import "decisions/scope.sql" as scope %}
{% import "lib/own_result.sql" as own with context %}
{% import "lib/results.sql" as results %}
{% set fired %}(
    FROM {{ own.table("shortlist") }} AS listed
    WHERE CASE WHEN top >= 1 THEN list_has_all(basket::VARCHAR[], listed.antecedent::VARCHAR[])
        ELSE error('top must be at least 1, as in top := 5.') END
){% endset %}
WITH _ranked AS MATERIALIZED (
    {{ choice.ranked(fired, own.table("items"), source.segment_columns) }}
),
_best AS ({{ choice.best(
    "_ranked",
    "(SELECT scope AS owner, item::VARCHAR AS item_key, priority, is_negative FROM _ranked)",
    "(SELECT scope AS owner, unnest(basket::VARCHAR[]) AS item_key FROM (SELECT DISTINCT scope FROM _ranked))",
    "top",
) }})
SELECT {{ results.named(source.segment_columns, "segments") }}_best.* EXCLUDE (owner)
FROM _best
{% if source.segment_columns %}
JOIN {{ own.table("run") }} AS segments
    ON {{ scope.of(source.segment_columns, "segments") }} IS NOT DISTINCT FROM _best.owner
{% endif %}
ORDER BY {% for name in source.segment_columns %}segments.{{ name | identifier }} ASC, {% endfor %}_best.rank ASC
