{# The segment columns under the user's names, each followed by a comma; from `segments`. #}
{% macro segment_columns(source, table="segments") -%}
{% for name in source.segment_columns %}{{ table }}.segment_{{ loop.index }} AS {{ name | identifier }}, {% endfor %}
{%- endmacro %}

{# The same, where the columns already have the user's names. #}
{% macro named(segment_columns, table=none) -%}
{% for name in segment_columns %}{{ table ~ "." if table }}{{ name | identifier }} AS {{ name | identifier }}, {% endfor %}
{%- endmacro %}

{# The ranks of some codes, ascending. #}
{% macro ranks(codes) -%}
list_sort(list_transform({{ codes }}, lambda code: names.rank[code]), 'ASC')
{%- endmacro %}

{# A list of codes as a sorted list of items. `names` is the one row of the step of that name.
   Cross join it to one table alone, in a subquery: a hash join would copy its lists for every row. #}
{% macro decoded(codes) -%}
list_transform({{ ranks(codes) }}, lambda position: names.by_rank[position])
{%- endmacro %}

{# What one item adds to the id of a rule that has it on this side. The id is the XOR of these, so
   it follows from the items alone, as text, in any order. #}
{% macro item_key(item, side) -%}
md5_number_lower({{ (side ~ ":") | literal }} || {{ item }}::VARCHAR)
{%- endmacro %}

{% macro rule_id(antecedent_key, consequent_key, antecedent_negated, consequent_negated) -%}
xor(xor({{ antecedent_key }}, {{ consequent_key }}), xor(
    CASE WHEN {{ antecedent_negated }} THEN 11400714819323198485 ELSE 0 END::UBIGINT,
    CASE WHEN {{ consequent_negated }} THEN 14029467366897019727 ELSE 0 END::UBIGINT
))
{%- endmacro %}

{# A side in words, from a list of its items' names. #}
{% macro side_text(names) -%}
'{' || array_to_string({{ names }}, ', ') || '}'
{%- endmacro %}

{# The rule columns up to `itemset`. Each side names a row with items, text and both keys. #}
{% macro rule_columns(antecedent, consequent, antecedent_negated, consequent_negated, basis) -%}
{{ rule_id(antecedent ~ ".antecedent_key", consequent ~ ".consequent_key", antecedent_negated, consequent_negated) }} AS rule_id,
concat(
    CASE WHEN {{ antecedent_negated }} THEN 'not ' END, {{ antecedent }}.text,
    CASE WHEN {{ consequent_negated }} THEN ' -> not ' ELSE ' -> ' END, {{ consequent }}.text
) AS rule,
{{ basis }} AS basis,
{{ antecedent }}.items AS antecedent,
{{ consequent }}.items AS consequent,
{{ antecedent_negated }} AS antecedent_negated,
{{ consequent_negated }} AS consequent_negated,
list_sort(list_concat({{ antecedent }}.items, {{ consequent }}.items), 'ASC') AS itemset
{%- endmacro %}

{# A table of counts joined to its sides, as `counts`, `a` and `c`. The filter drops nothing. It
   makes the two scans differ, or DuckDB 1.5 and 2.0 (the common_subplan optimizer) would mix up
   the sides in a query that reads the view twice. #}
{% macro with_sides(counts, sides) -%}
{{ counts }} AS counts
JOIN (FROM {{ sides }} WHERE len(items) > 0) AS a ON a.side_id = counts.antecedent_id
JOIN {{ sides }} AS c ON c.side_id = counts.consequent_id
{%- endmacro %}

{# What reading left out, as a map from each reason that applies to its count. #}
{% macro dropped(work, source, n_oversize) -%}
map_from_entries(list_filter([
{% for reason, count in source.dropped.items() %}
    {'key': {{ reason | literal }}, 'value': ({{ count }})::BIGINT},
{% endfor %}
    {'key': 'rows_without_key', 'value': (SELECT sum(n_null_keys) FROM {{ work("codes") }})::BIGINT},
    {'key': 'transactions_over_max_basket_size', 'value': {{ n_oversize }}}
], lambda entry: entry.value > 0))
{%- endmacro %}
