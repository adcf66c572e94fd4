-- The stored closed itemsets, with the columns that `mine` gives them.
{% import "lib/results.sql" as results %}
{% macro same_segment(table) -%}
{% for name in source.segment_columns %} AND {{ table }}.{{ name | identifier }} IS NOT DISTINCT FROM sets.{{ name | identifier }}{% endfor %}
{%- endmacro %}
SELECT
    {{ results.named(source.segment_columns, "sets") }}sets.itemset,
    sets.support_count,
    sets.support_count::DOUBLE / run.n_transactions AS support,
    maximal.itemset IS NOT NULL AS is_maximal
FROM {{ stored("itemsets") }} AS sets
JOIN {{ stored("run") }} AS run ON TRUE{{ same_segment("run") }}
LEFT JOIN {{ stored("maximal_itemsets") }} AS maximal ON maximal.itemset = sets.itemset{{ same_segment("maximal") }}
