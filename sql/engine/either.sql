-- Two ways to the same rows. DuckDB plans only the one that the flag picks.
SELECT * FROM (
{{ if_so }}
) WHERE {{ flag }}
UNION ALL
SELECT * FROM (
{{ if_not }}
) WHERE NOT {{ flag }}
