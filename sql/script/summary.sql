SELECT {
    'schema': {{ name | literal }},
    'transactions': sum(n_transactions)::BIGINT,
    'min_count': min(min_count),
    'is_complete': bool_and(is_complete),
    'generators': (SELECT count(*) FROM {{ target }}.generators WHERE len(generator) > 0),
    'rules': (SELECT count(basis) FROM {{ target }}._rule_counts),
    'shortlist': (SELECT count(*) FROM {{ target }}._rule_counts WHERE in_shortlist),
    'left_out': array_to_string(list_sort(list_distinct(flatten(list(map_keys(dropped)))), 'ASC'), ', ')
}
FROM {{ target }}.run
