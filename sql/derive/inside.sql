{# Each generator that meets one condition, with each class that meets another and whose closure
   holds it. Those closures are among the few that hold its rarest item. #}
{% import "derive/sets.sql" as sets with context %}
{% macro pairs(on_generators, on_classes) -%}
(
    SELECT small.id AS generator, large.class
    FROM (FROM {{ work("generators") }} WHERE {{ on_generators }}) AS small
    JOIN (
        SELECT class, head, tail, unnest(codes) AS code
        FROM {{ work("classes") }} AS classes
        WHERE {{ on_classes }}
    ) AS large ON large.code = coalesce(small.rarest, small.codes[1])
    WHERE {{ sets.within("small", "large") }}
)
{%- endmacro %}
