{# The columns that would be cut into bins but for a few words, such as n/a, among their numbers. #}
SELECT name, word, is_asked
FROM {{ work("source_cuts") }}
WHERE word IS NOT NULL AND (is_asked OR (number_count > {{ most_kept }} AND word_count BETWEEN 1 AND 3))
ORDER BY position ASC
