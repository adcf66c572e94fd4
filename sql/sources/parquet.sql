{# The rows of Parquet files. Without union_by_name, all would be cast to the first file's types. #}
FROM read_parquet({{ paths | literal }}, union_by_name = {{ (paths | length > 1) | literal }})
