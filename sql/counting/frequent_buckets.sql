-- Pairs share the cells of a small array. Only those in a frequent cell can be frequent themselves
-- (Park, Chen and Yu's hash filter).
{% import "lib/pairs.sql" as pairs %}
SELECT {{ pairs.place(buckets) }} AS bucket
FROM {{ pairs.listed(work, sliced("baskets", part), true) }}
GROUP BY ALL
HAVING {{ pairs.is_frequent(work) }}
