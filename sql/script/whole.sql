{# The script: what an earlier run may have left is removed, then come the engine's statements. #}
{% macro reset_variables() %}
{% for name in engine.variables %}
RESET VARIABLE {{ name }};
{% endfor %}
{% endmacro %}
-- Mines {{ source_name }} into the schema {{ schema_name }}. Written by concise_sql {{ version }}.
-- Run it outside any transaction, in DuckDB 1.4 or later. In the shell: .read FILE
--
-- Each step writes one temporary table. The search is unrolled for generators of up to {{ engine.depth }} items.
-- After a check that fails, the steps give no rows, and the script ends with that check's message.
-- The previous result is replaced only if every step and every check succeeded.

-- A run that was stopped may have left tables and variables in this session.
{% for names in engine.tables | batch(4) %}
{% for name in names %}DROP TABLE IF EXISTS {{ name }};{{ " " if not loop.last }}{% endfor %}

{% endfor %}
{{ reset_variables() }}
{{- engine.statements | join("\n") }}
{{ reset_variables() }}
