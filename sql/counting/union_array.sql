-- How many windows of the array of union counts there are, and the cells that one needs: an owner's
-- row belongs to the window in which it starts.
SELECT
    coalesce(max(row_start + first), 0) // {{ window }} + 1 AS batches,
    coalesce(least(max(row_start + last), {{ window }} + max(last - first)), 0) + 1 AS cells
FROM {{ work("owners") }}
