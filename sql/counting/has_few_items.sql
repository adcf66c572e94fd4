-- Whether each segment's items fit in the words of a packed basket.
{% import "lib/bits.sql" as bits %}
SELECT max(n_items) <= {{ bits.BLOCK }}
FROM (SELECT count(code) AS n_items FROM {{ work("codes") }} GROUP BY segment)
