-- Whether listing the pairs of sides in each basket costs less than covers within roots. It does
-- with very many short baskets, and never if some hold most of the sides. The weights are measured.
{% import "lib/covers.sql" as covers %}
SELECT coalesce(sum(support_count), 0)
    < 40 * {{ covers.rooted_rows(work, work("rooted_sides")) }}
    + 3 * {{ covers.rooted_rows(work, "(SELECT (left_id >> 32)::INTEGER AS root FROM %s)" % work("rooted_unions")) }}
FROM {{ work("meetings") }}
