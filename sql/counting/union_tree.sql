-- The prefix tree of the sides whose unions are to be counted.
WITH RECURSIVE tree AS (
    (SELECT owner AS id FROM {{ work("oriented_unions") }} UNION SELECT partner FROM {{ work("oriented_unions") }})
    UNION
    SELECT subsets[-1] FROM tree JOIN {{ work("sides") }} USING (id) WHERE size > 1
),
nodes AS MATERIALIZED (
    SELECT id, subsets[-1] AS parent, items[-1] AS item FROM tree JOIN {{ work("sides") }} USING (id)
)
SELECT *, id IN (SELECT parent FROM nodes) AS has_children
FROM nodes
