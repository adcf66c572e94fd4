-- The items in at least 95% of the transactions.
SELECT item::VARCHAR AS item, support
FROM ({% include "profile/item_totals.sql" %})
WHERE support >= 0.95 AND support_count >= {{ least_evidence }}
ORDER BY support DESC, item ASC
