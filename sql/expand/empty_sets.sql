-- Level 0: the empty set of each segment. No rule holds in it.
SELECT -segment AS id, n AS support_count, n AS lower_bound, NULL::BIGINT AS rule
FROM {{ work("segments") }}
