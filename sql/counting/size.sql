-- The rows of the source, and the bytes that DuckDB may use. It shows the limit as in "1.5 GiB".
SELECT
    coalesce(sum(n_rows), 0) AS n_rows,
    count(code) < count(*) AS has_null_items,
    split_part(current_setting('memory_limit'), ' ', 1)::DOUBLE
        * pow(1024, instr('KMGTP', split_part(current_setting('memory_limit'), ' ', 2)[1])) AS memory_limit
FROM {{ work("codes") }}
