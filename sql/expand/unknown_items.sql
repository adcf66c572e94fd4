-- The items of a look-up that occur in no segment, each with the names that are most like it.
SELECT text, (
    SELECT max_by(name, jaro_winkler_similarity(lower(name), lower(text)), 10)
    FROM (SELECT DISTINCT items.item::VARCHAR AS name FROM {{ stored("items") }} AS items)
) AS nearest
FROM (SELECT unnest({{ itemset | list | literal }}::VARCHAR[]) AS text)
WHERE text NOT IN (SELECT item::VARCHAR FROM {{ work("items") }})
