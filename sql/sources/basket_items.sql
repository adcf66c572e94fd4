{# One row for each item of each basket. An empty basket keeps one row, with no item. #}
SELECT * EXCLUDE (items), unnest(CASE WHEN len(items) > 0 THEN items ELSE [NULL] END) AS item
FROM {{ work("source_baskets") }}
