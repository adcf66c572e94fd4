-- The stored non-empty sets as codes, highest first. Where a look-up has left items out, a set that
-- lost some is not whole: it still tells of its subsets, but its count is no longer its own.
{% import "expand/macros.sql" as expand %}
WITH members AS (
    SELECT
        sets.rowid AS id,
        segments.segment,
        sets.support_count,
        len(sets.itemset) AS size,
        unnest(sets.itemset) AS item
    FROM {{ stored("closed_itemsets" if kind.name == "concise" else "itemsets") }} AS sets
    {{ expand.join_segments(work, source, "sets") }}
)
SELECT
    members.segment,
    list_sort(list(code), 'DESC') AS items,
    members.support_count,
    count(*) = size AS is_whole
FROM members
JOIN {{ work("items") }} AS items USING (segment, item)
GROUP BY id, members.segment, members.support_count, size
{% if not kind.holds_supersets %}
HAVING is_whole
{% endif %}
