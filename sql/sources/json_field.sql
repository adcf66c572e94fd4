{# An expression: one field of a document, as text or a list of texts. Among lists, a lone value
   is a list of one. #}
{% set pointer = ('' if name is none else '/' ~ name.replace('~', '~0').replace('/', '~1')) | literal %}
{% if is_list %}
CASE json_type(document, {{ pointer }})
    WHEN 'ARRAY' THEN json_extract_string(json_extract(document, {{ pointer }}), '$[*]')
    ELSE [{{ 'NULL' if name is none else 'json_extract_string(document, ' ~ pointer ~ ')' }}]
END
{% else %}
nullif(trim(json_extract_string(document, {{ pointer }})), '')
{% endif %}
