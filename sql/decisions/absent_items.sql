-- A row if some items of the listed rules occur nowhere in the source: how many, and a few of them.
SELECT count(*) AS n_absent, min(text, 3) AS absent
FROM (
    SELECT unnest(itemset)::VARCHAR AS text FROM {{ work("listed_rules") }}
    EXCEPT
    SELECT item::VARCHAR FROM {{ work("items") }} WHERE support_count > 0
)
HAVING count(*) > 0
