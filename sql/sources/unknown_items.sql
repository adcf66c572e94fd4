{# The first pattern that names no known item, in a message with its nearest items. #}
{% from "sources/macros.sql" import names %}
WITH unknown AS (
    SELECT pattern
    FROM unnest({{ patterns | literal }}::VARCHAR[]) AS patterns (pattern)
    ANTI JOIN {{ known }} AS known ON {{ names('pattern', 'known.item') }}
    ORDER BY pattern ASC
    LIMIT 1
),
near AS (
    SELECT DISTINCT
        CASE WHEN suffix(pattern, '=*') THEN split_part(item::VARCHAR, '=', 1) || '=*' ELSE item::VARCHAR END AS name,
        jaro_winkler_similarity(lower(pattern), lower(name))
            + 0.3 * contains(lower(name), lower(pattern))::INTEGER AS likeness
    FROM unknown, {{ known }} AS known
    WHERE likeness > 0.75
    ORDER BY likeness DESC, name ASC
    LIMIT 3
)
SELECT
    {{ ('`' ~ option ~ "` names '") | literal }} || pattern || ''', which is not an item of the data.'
    || coalesce(
        (SELECT ' Did you mean ''' || string_agg(name, ''' or ''' ORDER BY likeness DESC, name ASC) || '''?' FROM near),
        (SELECT ' Items look like ''' || min(item::VARCHAR) || '''.' FROM {{ known }}),
        ''
    ) AS message
FROM unknown
