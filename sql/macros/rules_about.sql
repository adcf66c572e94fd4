{# The rules that have an item on either side; none has it on both. Asking of one side at a time lets
   DuckDB filter the sides before it joins them to the rules. That needs the argument in the filter
   itself, so there the columns go by names that no caller's column will have. #}
{% import "lib/own_result.sql" as own with context %}
{% for side in ["antecedent", "consequent"] %}
{{ "UNION ALL" if not loop.first }}
SELECT COLUMNS('(?s)^_own_(.*)') AS '\1'
FROM (
    FROM (SELECT COLUMNS('(?s)(.*)') AS '_own_\1' FROM {{ own.table("_all_rules") }})
    WHERE list_contains(_own_{{ side }}, cast_to_type(item, _own_{{ side }}[1]))
)
{% endfor %}
