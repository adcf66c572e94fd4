{# The first group of items that differ only in case, outer spaces, a final period or full-width
   letters, with the number of such groups. Single letters are codes, where case means something. #}
WITH texts AS (SELECT DISTINCT item::VARCHAR AS text FROM {{ known }} WHERE typeof(item) = 'VARCHAR')
SELECT min(spellings) AS spellings, count(*) AS group_count
FROM (
    SELECT list(text ORDER BY text ASC) AS spellings
    FROM texts
    WHERE length(text) > 1
    GROUP BY lower(rtrim(trim(
        CASE WHEN strlen(text) = length(text) THEN text ELSE translate(
            text,
            array_to_string(list_transform(range(33, 127), lambda code: chr(code::INTEGER + 65248)), ''),
            array_to_string(list_transform(range(33, 127), lambda code: chr(code::INTEGER)), '')
        ) END
    ), '.'))
    HAVING count(*) > 1
)
HAVING count(*) > 0
