-- A row if the evaluation would pass its limit.
SELECT format(
    'The evaluation would have {:,} rows, a rule for each segment, and the limit is {:,}. '
        || 'Choose a shorter `table` or fewer segments, or raise `max_rules`.',
    sum(n_rules)::BIGINT, {{ limit }}
) AS message
FROM (SELECT scope, count(*) AS n_rules FROM {{ work("listed_rules") }} GROUP BY scope) AS rules
JOIN {{ work("scopes") }} AS scopes ON scopes.scope IS NOT DISTINCT FROM rules.scope
HAVING sum(n_rules) > {{ limit }}
