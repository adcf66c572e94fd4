{# The first value of a one-hot column that is neither a flag nor a quantity. #}
SELECT format(
    'The one-hot column ''{0}'' holds ''{1}'', which is not 0 or 1, true or false, or a quantity. '
    || 'If it means no, pass `missing="{1}"`; if the column is no item, `skip_columns="{0}"`.',
    name, left(text, 60)
) AS message
FROM {{ work("source_value_items") }}
WHERE is_there IS NULL
ORDER BY position ASC, text ASC
LIMIT 1
