-- Each side within a root that a union needs, as (id, root, items).
SELECT wanted.id, (wanted.id >> 32)::INTEGER AS root, items
FROM (SELECT DISTINCT unnest([left_id, right_id]) AS id FROM {{ work("rooted_unions") }}) AS wanted
JOIN {{ work("sides") }} AS side ON side.id = (wanted.id & 4294967295)::INTEGER
