-- The sides that each item may stand on, and its bit in a `head`: a one-number stand-in for the
-- 127 commonest items of a segment. Dense data has no others, so it needs no list operations.
SELECT
    code,
    segment,
    CASE WHEN rank <= 127 THEN 1::UHUGEINT << (rank - 1)::UHUGEINT ELSE 0::UHUGEINT END AS head,
    rank > 127 AS has_tail,
    {{ "item IN (FROM %s)" % work("antecedent_items") if has_antecedent else "TRUE" }} AS may_lead,
    {{ "item IN (FROM %s)" % work("consequent_items") if has_consequent else "TRUE" }} AS may_follow
FROM (
    SELECT *, row_number() OVER (PARTITION BY segment ORDER BY is_universal ASC, code ASC) AS rank
    FROM {{ work("items") }}
    WHERE is_frequent
)
