-- The consequents whose count a cut search does not fix.
SELECT id, searched AS items
FROM {{ work("consequents") }}
ANTI JOIN {{ work("walks") }} USING (id)
