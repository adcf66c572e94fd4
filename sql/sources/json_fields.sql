{# One row for each field of the documents, in their order. Those that are no objects have one,
   with no name. #}
WITH fields AS (
    SELECT
        unnest(json_keys(document)) AS name,
        generate_subscripts(json_keys(document), 1) AS position,
        unnest(json_extract(document, '$.*')) AS value
    FROM {{ documents }}
    WHERE json_type(document) = 'OBJECT'
    UNION ALL
    SELECT NULL, 0, document FROM {{ documents }} WHERE json_type(document) <> 'OBJECT'
)
SELECT
    name,
    bool_or(prefix(value, '[')) IS TRUE AS is_list,
    bool_or(
        prefix(value, '{')
        OR (prefix(value, '[') AND list_has_any(json_type(value, '$[*]'), ['OBJECT', 'ARRAY']))
    ) IS TRUE AS is_nested
FROM fields
GROUP BY name
ORDER BY min(position) ASC, name ASC
