{# One row for each line of JSON Lines, or for each element of a file's outer array. #}
SELECT json AS document
FROM read_json_objects(
    {{ copies | map(attribute='path') | list | literal }},
    format = '{{ "newline_delimited" if is_lines else "auto" }}'
)
