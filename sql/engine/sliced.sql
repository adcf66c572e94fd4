{% for slice in range(slices) %}
{{ "UNION ALL " if not loop.first }}SELECT {{ columns }} FROM {{ table }}{{ " WHERE rowid %% %d = %d" % (slices, slice) if slices > 1 }}
{% endfor %}
