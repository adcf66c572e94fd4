{# The rules that have an item on either side. Asking of one side at a time lets DuckDB filter the
   sides before it joins them to the rules. No rule has an item on both. #}
{% import "lib/own_result.sql" as own with context %}
{% for side in ["antecedent", "consequent"] %}
{{ "UNION ALL" if not loop.first }}
SELECT _own.*
FROM (SELECT item AS _item) AS _asked
JOIN {{ own.table("_all_rules") }} AS _own
    ON list_contains(_own.{{ side }}, cast_to_type(_asked._item, _own.{{ side }}[1]))
{% endfor %}
