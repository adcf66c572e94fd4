-- Keeps the frequent generators: the candidates that are rarer than each of their subsets.
{% import "lib/itemsets.sql" as itemsets %}
{% call itemsets.keep(work, level, counted | default(none)) %}
support_count >= min_count AND support_count < subset_count
{% endcall %}
