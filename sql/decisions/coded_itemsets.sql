-- One row is one listed itemset in one segment of the source, as that segment's codes, rarest
-- first. Items are compared as text. An itemset with an item that the segment lacks gets no row.
WITH members AS (
    SELECT itemset_id, scope, len(items) AS size, unnest(items)::VARCHAR AS text
    FROM {{ work("listed_itemsets") }}
),
known AS (
    SELECT scope, segment, item::VARCHAR AS text, code
    FROM {{ work("items") }}
    JOIN (SELECT segment, scope FROM {{ work("scopes") }}) USING (segment)
    WHERE support_count > 0
)
SELECT row_number() OVER ()::INTEGER AS id, *
FROM (
    SELECT segment, itemset_id, list_sort(list(code), 'DESC') AS items
    FROM members
    JOIN known ON known.text = members.text AND known.scope IS NOT DISTINCT FROM members.scope
    GROUP BY segment, itemset_id
    HAVING count(*) = any_value(size)
)
