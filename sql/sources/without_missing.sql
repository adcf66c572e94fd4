{# Long rows in which a placeholder is no item. Its transaction still counts. #}
{% from "sources/macros.sql" import present %}
SELECT * REPLACE ({{ present('item', missing) }} AS item) FROM {{ rows }}
