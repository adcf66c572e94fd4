-- What tells whether the threshold or the tests left a run without rules.
SELECT
    (SELECT sum(n) FROM {{ work("segments") }}) AS n,
    (SELECT max(support_count) FROM {{ work("items") }}) AS top_item_count,
    EXISTS (FROM {{ work("items") }} WHERE is_frequent) AS has_frequent_item,
    EXISTS (FROM {{ work("counted", 2) }}) AS has_frequent_pair
