-- The view with the best rules of one sign, or NULL. Asking a view takes far longer, even if empty.
SELECT CASE WHEN bool_or(in_shortlist) THEN 'shortlist' WHEN count(*) > 0 THEN 'rules' END AS "table"
FROM {{ stored("_rule_counts") }}
WHERE is_negative = {{ is_negative | literal }}
