-- The covers of the itemsets that are the prefix of one of `children`: the parent's cover, cut by
-- that of the last item. Blocks that come out empty are dropped.
-- Runs as written: the joins are in their best order.
{% import "lib/bits.sql" as bits with context %}
WITH itemsets AS NOT MATERIALIZED (
    SELECT id, without_{{ level }} AS parent_id, {{ "item_2 AS " if level == 2 }}base_id
    FROM {{ work("kept", level) }}
{% if children %}
    WHERE id IN (SELECT without_{{ level + 1 }} FROM {{ work(children, level + 1) }})
{% else %}
    -- The candidates are still being listed: any itemset with a later sibling may be needed.
    JOIN (
        SELECT without_{{ level }}, min(item_{{ level }}) AS commonest FROM {{ work("kept", level) }} GROUP BY ALL
    ) USING (without_{{ level }})
    WHERE item_{{ level }} > commonest
{% endif %}
)
FROM (
    SELECT itemset.id, parent.block, {{ bits.intersection("parent", "last") }}
    FROM {{ parents }} AS parent
    JOIN itemsets AS itemset ON itemset.parent_id = parent.id
    JOIN {{ bases }} AS last ON last.id = itemset.base_id AND last.block = parent.block
)
WHERE {% for w in bits.WORDS %}w{{ w }}{{ " | " if not loop.last }}{% endfor %} <> 0
