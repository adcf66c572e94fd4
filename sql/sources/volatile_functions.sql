{# The functions among `names` whose result may differ between two scans. A macro could hide one. #}
SELECT function_name
FROM duckdb_functions()
WHERE function_name IN {{ names | map('lower') | list | literal }}
    AND function_type IN ('scalar', 'macro')
    AND stability IS DISTINCT FROM 'CONSISTENT'
