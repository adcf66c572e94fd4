{# Each generator inside a closed itemset, with their counts. Rows that agree on segment, head and
   tail have the same consequent: the rest of the closed itemset. #}
{% macro splits(work) -%}
(
    SELECT
        pair.*,
        closed.segment,
        generator.support_count AS p,
        closed.support_count AS r,
        closed.head & ~generator.head AS head,
        CASE WHEN closed.has_tail THEN pair.closed_id::BIGINT * 2147483648 + generator_id ELSE 0 END AS tail
    FROM {{ work("contained") }} AS pair
    JOIN {{ work("closed_sets") }} AS closed ON closed.id = pair.closed_id
    JOIN {{ work("sides") }} AS generator ON generator.id = generator_id
)
{%- endmacro %}
