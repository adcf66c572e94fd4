{# The item for each value of each column of a table: its bin, or column=value.
   In a column of numbers 1.0 is 1, since a blank cell turns pandas' integers into floats. #}
{% from "sources/macros.sql" import short %}
SELECT
    cell.position,
    cell.text,
    cell.name,
    CASE
        WHEN cuts.position IS NULL OR cuts.word IS NOT NULL THEN cell.name || '=' || cell.text
        WHEN isnan(cell.number) THEN NULL
        ELSE coalesce(bins.item, cell.name || '=' || {{ short('cell.text') }})
    END AS item
FROM {{ work("source_values") }} AS cell
LEFT JOIN {{ work("source_cuts") }} AS cuts USING (position)
LEFT JOIN {{ work("source_bins") }} AS bins
    ON bins.source_column = cell.name
    AND (cell.number > bins.low OR isinf(bins.low))
    AND cell.number <= bins.high
WHERE NOT cell.is_missing
