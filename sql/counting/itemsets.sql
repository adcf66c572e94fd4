-- The count of each itemset of `rooted_members`. One that never occurs gets no row.
{% import "lib/bits.sql" as bits %}
SELECT id, {{ bits.shared_count("cover", "cover") }} AS support_count
FROM (
{% include "counting/rooted_covers.sql" %}

) AS cover
GROUP BY id
