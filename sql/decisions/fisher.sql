{# Fisher's exact test, one-sided: the chance of r or more, given n, p and q. #}
{% import "lib/measures.sql" as measures %}

{% macro ln_choose(total, taken) -%}
(lgamma({{ total }} + 1) - lgamma({{ taken }} + 1) - lgamma({{ total }} - ({{ taken }}) + 1))
{%- endmacro %}

{# The chance of a + step + 1 over that of a + step, for a table with the cells a, b, c and d. #}
{% macro ratio(step) -%}
((_b - {{ step }}) * (_c - {{ step }}))::DOUBLE / ((_a + {{ step }} + 1) * (_d + {{ step }} + 1))
{%- endmacro %}

{# The rows of the caller's SELECT, which has n, p, q and r, with fisher_p_value.

   Only a tail that leads away from the mean is summed, so that its terms fall: the upper one, or
   else the lower one, as the upper tail of the table with its columns swapped. The sum stops where
   terms are below e^-40 of the first. That takes at most 40 / -ln(first ratio) of them; and with m
   the least cell plus 1, ratio j is below m / (m + j), so also at most 9 sqrt(m) + 30. #}
{% macro with_p_value() -%}
SELECT
    * EXCLUDE (_is_upper, _a, _b, _c, _d, _tail),
    least(1, greatest(0, CASE WHEN _is_upper THEN _tail ELSE 1 - _tail END)) AS fisher_p_value
FROM (
    SELECT *, CASE WHEN least(_b, _c) < 0 THEN 0 ELSE exp(
        {{ ln_choose("p", "_a") }} + {{ ln_choose("n - p", "_c") }} - {{ ln_choose("n", "_a + _c") }}
    ) * CASE WHEN least(_b, _c) = 0 THEN 1 ELSE list_reduce(
        list_prepend(1::DOUBLE, list_transform(
            range(least(
                _b, _c,
                9 * sqrt(least(_a, _b, _c, _d) + 1) + 30,
                40 / greatest(-ln({{ ratio(0) }}), 1e-9) + 1
            )::BIGINT - 1, -1, -1),
            lambda step: {{ ratio("step") }}
        )),
        lambda total, ratio: 1 + ratio * total
    ) END END AS _tail
    FROM (
        SELECT
            *,
            {{ measures.dependence() }} > 0 AS _is_upper,
            CASE WHEN _is_upper THEN r ELSE p - r + 1 END AS _a,
            p - _a AS _b,
            CASE WHEN _is_upper THEN q ELSE n - q END - _a AS _c,
            n - p - _c AS _d
        FROM ({{ caller() }})
    )
)
{%- endmacro %}
