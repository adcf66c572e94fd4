-- One row of lists, each indexed by item code. Cross it with one relation, after any join: a
-- join would copy the lists for every row.
{% import "lib/results.sql" as results %}
SELECT
{% for column in ["item", "name", "rank", "bit", "in_tail", "slot", "slot_bit", "slot_in_tail", "may_lead", "is_target"] %}
    list({{ column }} ORDER BY code ASC) AS {{ column }},
{% endfor %}
    list({{ results.item_key("item", "antecedent") }} ORDER BY code ASC) AS antecedent_key,
    list({{ results.item_key("item", "consequent") }} ORDER BY code ASC) AS consequent_key
FROM {{ work("items") }}
