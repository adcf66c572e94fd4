{% from "script/macros.sql" import objects %}
-- A row if the schema holds something that this script must not drop, or cannot.
-- The table `run` may not exist, so it is read through query().
SELECT message
FROM (
    SELECT 1 AS priority, format(
        'The result in the schema has format {}, and this script knows up to {{ format_version }}. '
            || 'Write it again with a newer concise_sql, or choose another `schema`.',
        format_version
    ) AS message
    FROM query(CASE
        WHEN list_contains({{ found }}, {'name': 'run', 'kind': 'TABLE', 'is_ours': TRUE})
        THEN {{ ("SELECT format_version FROM " ~ target ~ ".run") | literal }}
        ELSE 'SELECT 0 AS format_version'
    END)
    WHERE format_version > {{ format_version }}
    UNION ALL
    SELECT 2, format(
        '{}.{} exists, and is not from concise_sql. Rename it, or choose another `schema`.',
        {{ name | literal }}, name
    )
    FROM {{ objects(found) }}
    WHERE NOT is_ours AND list_contains({{ names | literal }}, lower(name))
    UNION ALL
    SELECT 3, format(
        'This script cannot replace {1}.{2}, which is part of the previous result. Run DROP {0} {1}.{2} first.',
        kind, {{ target | literal }}, name
    )
    FROM {{ objects(found) }}
    WHERE is_ours AND NOT list_contains({{ droppable | literal }}, kind || ' ' || name)
    UNION ALL
    -- The listing failed: the chain of checks stays where it is.
    SELECT 4, {{ passed }} WHERE {{ found }} IS NULL
)
ORDER BY priority ASC, message ASC
