{# How a stored macro reads a table or view of its own result, and never another's:

       {% import "lib/own_result.sql" as own with context %}
       SELECT item FROM {{ own.table("items") }} AS items

   DuckDB looks up a macro's tables in the caller's database, not in the macro's. So each read also
   names the one column of `_identity`, whose name is unique to the result. In any other result
   that fails while binding, before a row is read, and the name itself gives the advice.

   `_late` is a parameter that `Stored` adds to every macro. A query that depends on it is bound
   at each call, not at CREATE: so a macro is cheap to create, and can be created in a database
   other than the current one. For that, its first table must come from here, and it must not call
   another stored macro. Only a test that calls it finds its mistakes. #}
{% macro table(name) -%}
{% call as_text() %}{{ _checked_read(name) }}{% endcall %}
{%- endmacro %}

{# A long SELECT is far cheaper to store as text. It sees the macro's earlier CTEs but not its
   parameters, and reads the result through `table_in_text`. #}
{% macro as_text() -%}
query(CASE WHEN _late IS NULL THEN {{ caller() | literal }} ELSE error('Too many arguments.') END)
{%- endmacro %}

{% macro table_in_text(name) %}({{ _checked_read(name) }}){% endmacro %}

{# Results of one saved script share their identity, so a macro cannot tell which is its own. #}
{% macro _checked_read(name) -%}
SELECT own.* FROM {{ schema }}.{{ name }} AS own
WHERE NOT EXISTS (SELECT {{ identity.column | identifier }} FROM {{ schema }}._identity WHERE FALSE)
{%- if identity.may_have_twins %}

AND (
    SELECT CASE WHEN count(*) = 1 THEN TRUE ELSE error(
        'One script made two of the attached results, so a macro cannot tell which is its own. DETACH one.'
    ) END
    FROM duckdb_tables()
    WHERE table_name = '_identity' AND contains(sql, {{ identity.column | literal }})
)
{%- endif %}
{%- endmacro %}
