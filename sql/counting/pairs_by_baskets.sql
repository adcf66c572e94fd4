-- The pairs of items that occur together, or only the frequent ones, by listing every basket's pairs.
{% import "lib/itemsets.sql" as itemsets %}
{% import "lib/pairs.sql" as pairs %}
WITH counts AS (
    SELECT {{ pairs.place(cells) if cells else "cell" }} AS pair, count(*) AS support_count
    FROM {{ pairs.listed(work, sliced("baskets", part), cells or buckets) }}
{% if buckets %}
    JOIN {{ itemsets.hashed(work("frequent_buckets")) }} ON bucket = {{ pairs.place(buckets) }}
{% endif %}
    GROUP BY ALL
{% if only_frequent %}
    HAVING {{ pairs.is_frequent(work) }}
{% endif %}
)
SELECT
{% if cells or buckets %}
    floor((1 + sqrt(8 * pair::DOUBLE - 7)) / 2)::INTEGER AS item_1,
    (pair - ((item_1 * (item_1 - 1)) >> 1))::INTEGER AS item_2,
{% else %}
    (pair >> 32)::INTEGER AS item_1,
    (pair & 4294967295)::INTEGER AS item_2,
{% endif %}
    support_count
FROM counts
