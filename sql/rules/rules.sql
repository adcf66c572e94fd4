-- Every rule once, with its basis if it is in one, and whether it is on the shortlist.
{% macro all_signs(name) -%}
{% for sign in signs %}{{ " UNION ALL " if not loop.first }}FROM {{ work(sign, name) }}{% endfor %}
{%- endmacro %}
WITH bases AS NOT MATERIALIZED (
    SELECT *, CASE
        WHEN is_negative THEN CASE WHEN r = p THEN 'CBE-' ELSE 'CBA-' END
        ELSE CASE WHEN r = p THEN 'CBE+' ELSE 'CBA+' END
    END AS basis
    FROM ({{ all_signs("bases") }})
),
shortlist AS MATERIALIZED ({{ all_signs("shortlist") }})
SELECT shortlist.*, basis, TRUE AS in_shortlist
FROM shortlist
LEFT JOIN (
    FROM bases WHERE consequent_id <= (SELECT max(code) FROM {{ work("items") }})
) USING (antecedent_id, consequent_id, is_negative)
UNION ALL
SELECT *, FALSE
FROM bases
ANTI JOIN shortlist USING (antecedent_id, consequent_id, is_negative)
