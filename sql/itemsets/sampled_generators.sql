-- The generators in the sample.
SELECT id
FROM {{ work("sample") }}
JOIN {{ work("sample_counts") }} USING (id)
WHERE support_count >= min_count AND support_count < subset_count
