-- Keeps the candidates that are, or may be, frequent.
{% import "lib/itemsets.sql" as itemsets %}
{% call itemsets.keep(work, level) %}
support_count >= min_count
{% endcall %}
