{# One row, with a struct for each of some text columns: what types all of its values could take.
   `word` is a value that is no number. Plain times compare as text just as they do as times,
   which 2024/1/31 and 2024-01-31T09:00 do not. #}
{% from "sources/macros.sql" import pointed, present %}
SELECT
{% for column in columns %}
{% set text = 'text_' ~ loop.index %}
{% set number %}TRY_CAST({{ pointed(text, column.decimal_mark) }} AS DOUBLE){% endset %}
    {
        word: min({{ text }}) FILTER ({{ number }} IS NULL),
        has_numbers: count({{ number }}) > 0,
        are_whole: bool_and(regexp_full_match({{ text }}, '[-+]?\d{1,18}')),
        has_leading_zeros: bool_or(regexp_matches({{ text }}, '^0\d')),
        are_times: bool_and(TRY_CAST({{ text }} AS TIMESTAMP) IS NOT NULL) FILTER ({{ text }} IS NOT NULL),
        are_plain_times: bool_and(prefix(TRY_CAST({{ text }} AS TIMESTAMP)::VARCHAR, {{ text }})),
        has_local_dates: bool_or(regexp_matches({{ text }}, '^\d\d?[-./]\d\d?[-./]\d{4}'))
    } AS column_{{ loop.index }},
{% endfor %}
FROM (
    {# Each distinct value is tested once. #}
    SELECT
{% for column in columns %}
        text_{{ loop.index }},
{% endfor %}
    FROM (
        SELECT
{% for column in columns %}
            {{ present(column.sql, missing) }} AS text_{{ loop.index }},
{% endfor %}
        FROM {{ rows }}
    )
    GROUP BY GROUPING SETS ({% for _ in columns %}(text_{{ loop.index }}){{ '' if loop.last else ', ' }}{% endfor %})
)
