-- The commonest items.
SELECT item, label, support_count, support
FROM ({% include "profile/item_totals.sql" %})
ORDER BY support_count DESC, item ASC
LIMIT {{ top }}
