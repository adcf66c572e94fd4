-- One row is one reason why reading left rows of a chunk out, and how many.
SELECT NULL::VARCHAR AS reason, 0::BIGINT AS support_count WHERE FALSE
{% for reason, count in source.dropped.items() %}
UNION ALL SELECT {{ reason | literal }}, ({{ count }})::BIGINT
{% endfor %}
