-- Level 1, cut down to the items of the itemsets to count: only these get a cover.
{% import "lib/itemsets.sql" as itemsets %}
{% call itemsets.keep(work, 1) %}
id IN (SELECT unnest(items) FROM {{ work("coded_itemsets") }})
{% endcall %}
