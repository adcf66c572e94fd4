-- How many non-empty itemsets and how many rules a result has.
FROM (SELECT count(*) AS generators FROM {{ stored("generators") }} WHERE len(generator) > 0),
(
    SELECT count(*) AS closed, count(*) FILTER (is_maximal) AS maximal
    FROM {{ stored("closed_itemsets") }}
    WHERE len(itemset) > 0
),
(
    SELECT
{% for name, (basis, about) in bases.items() %}
        count(*) FILTER (basis = {{ basis | literal }}) AS {{ name }},
{% endfor %}
        count(*) FILTER (in_shortlist) AS shortlist
    FROM {{ stored("_rule_counts") }}
)
