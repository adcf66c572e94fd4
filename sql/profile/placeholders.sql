-- The items whose text, or whose value in a table's column, is a usual word for "no value".
SELECT
    item::VARCHAR AS item,
    substr(totals.item::VARCHAR, coalesce(length(source_column) + 2, 1)) AS value,
    support
FROM ({% include "profile/item_totals.sql" %}) AS totals
WHERE list_contains({{ placeholders | literal }}, lower(trim(value)))
ORDER BY support DESC, item ASC
