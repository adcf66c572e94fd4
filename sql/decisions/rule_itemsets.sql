-- One row is one itemset to count in one scope: a side of some rule, or both sides together.
SELECT row_number() OVER ()::INTEGER AS itemset_id, *
FROM (
{% for column in ["antecedent", "consequent", "itemset"] %}
    {{ "UNION " if not loop.first }}SELECT scope, {{ column }} AS items FROM {{ work("listed_rules") }}
{% endfor %}
)
