-- Each rule as integers. The views work out its names and measures, only for the rows that are read.
SELECT antecedent_id, consequent_id, is_negative, basis, in_shortlist, n, p, q, r
{% if signs %}
FROM {{ work("rules") }}
{% else %}
FROM (VALUES (0, 0, FALSE, '', FALSE, 0::BIGINT, 0::BIGINT, 0::BIGINT, 0::BIGINT))
    AS none (antecedent_id, consequent_id, is_negative, basis, in_shortlist, n, p, q, r)
WHERE FALSE
{% endif %}
