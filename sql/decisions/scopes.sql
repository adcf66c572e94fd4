-- One row is one segment of the source, with the scope of the rules that apply in it.
{% import "decisions/scope.sql" as scope %}
SELECT *, {{ scope.of(source.segment_keys if is_by_segment else [], "segments") }} AS scope
FROM {{ work("segments") }} AS segments
WHERE n > 0
