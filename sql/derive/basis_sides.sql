-- The sides of the stored rules, with the generator that each is, if it is one.
{% import "derive/sets.sql" as sets with context %}
WITH coded AS (
    SELECT id AS side_id, codes, {{ sets.head_and_tail() }}
    FROM {% call sets.encoded() %}SELECT side_id AS id, segment, items FROM {{ sets.numbered("_sides", "side_id", "items") }}{% endcall %}

    CROSS JOIN {{ work("lookup") }} AS lookup
)
SELECT coded.*, generator.id AS generator, generator.class
FROM coded
LEFT JOIN {{ work("generators") }} AS generator USING (codes)
