-- Each line with its partition, which depends on the key alone: a transaction stays whole, in
-- whatever files its rows were. Many partitions are sorted, so that taking one skips the others.
SELECT *, (hash(transaction_id) % {{ partitions }})::INTEGER AS part
FROM {{ work("lines") }}
WHERE transaction_id IS NOT NULL
{% if partitions > 16 %}
ORDER BY part
{% endif %}
