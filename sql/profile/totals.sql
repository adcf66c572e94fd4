-- One row: the size of the data, and what reading left out, as in `run`.
SELECT
    sum(n)::BIGINT AS n_transactions,
    count(*) AS n_segments,
    (SELECT count(DISTINCT item) FROM {{ work("items") }} WHERE support_count > 0) AS n_items,
    map_from_entries(list_filter([
{% for reason, count in source.dropped.items() %}
        {'key': {{ reason | literal }}, 'value': ({{ count }})::BIGINT},
{% endfor %}
        {'key': 'rows_without_key', 'value': (SELECT sum(n_null_keys) FROM {{ work("codes") }})::BIGINT},
        {'key': 'transactions_over_max_basket_size', 'value': sum(n_oversize)::BIGINT}
    ], lambda entry: entry.value > 0)) AS dropped
FROM {{ work("segments") }}
