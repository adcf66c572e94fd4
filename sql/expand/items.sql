-- The result's items with new codes, in the form that the search has them.
{% import "expand/macros.sql" as expand %}
SELECT
    row_number() OVER (ORDER BY segments.segment ASC, items.support_count DESC, items.item ASC)::INTEGER AS code,
    segments.segment,
    items.item,
    items.label,
    items.source_column,
    items.support_count,
    items.is_frequent,
    items.support_count = segments.n AS is_universal
FROM {{ stored("items") }} AS items
{{ expand.join_segments(work, source, "items") }}
{% if within is not none %}
WHERE list_contains({{ within | list | literal }}::VARCHAR[], items.item::VARCHAR)
{% endif %}
