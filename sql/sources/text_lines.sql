{# Lines of any length: the leading cells that have names, and a list of the others. #}
{% from "sources/macros.sql" import trimmed %}
SELECT
{% for cell in cells %}
    nullif(cells[{{ loop.index }}], '') AS {{ cell }},
{% endfor %}
    cells{{ '[%d:]' % (cells | length + 1) if cells else '' }} AS _other_cells
FROM (
    SELECT
{% set split %}string_split(line, {{ separator | literal }}){% endset %}
{% if is_spaced %}
        list_filter({{ split }}, lambda cell: cell <> '') AS cells
{% elif blanks %}
        list_transform({{ split }}, lambda cell: {{ trimmed('cell', blanks) }}) AS cells
{% else %}
        {{ split }} AS cells
{% endif %}
    FROM read_csv(
        {{ (copies.values() | first).path | literal }},
        columns = {line: 'VARCHAR'},
        delim = chr(30), quote = '"', escape = '"', new_line = '\n',
        header = false, auto_detect = false, strict_mode = true
    )
    WHERE line IS NOT NULL
)
