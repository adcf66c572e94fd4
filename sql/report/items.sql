-- One row is an item of the page's rules, with its name. Items that share a label keep their code,
-- and an interval such as age=(20, 30] is put in words.
WITH named AS (
    SELECT item::VARCHAR AS item, first(trim(label) ORDER BY support_count DESC, label ASC) AS label
    FROM (SELECT item, nullif(trim(label), '') AS label, support_count FROM {{ stored("items") }})
    WHERE item::VARCHAR IN (SELECT unnest(antecedent || consequent) FROM {{ work("report_rules") }})
    GROUP BY 1
)
SELECT
    item,
    CASE
{% if has_bins %}
        WHEN item IN (SELECT item FROM {{ stored("bins") }}) THEN (item)
            .regexp_replace('=\(-inf, ([^ ]+)\]$', ' up to \1')
            .regexp_replace('=\(([^ ]+), inf\)$', ' over \1')
            .regexp_replace('=\(([^ ]+), ([^ ]+)\]$', ' over \1 and up to \2')
{% endif %}
        WHEN label IS NULL THEN item
        WHEN count(*) OVER (PARTITION BY label) > 1 THEN label || ' (' || item || ')'
        ELSE label
    END AS name
FROM named
ORDER BY item ASC
