{# How many long rows have a placeholder for their item. #}
{% from "sources/macros.sql" import is_missing %}
SELECT count(*) FROM {{ rows }} WHERE {{ is_missing('item', missing) }}
