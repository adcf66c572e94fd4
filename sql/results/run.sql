-- How the result was made: one row for each segment.
{% import "lib/results.sql" as results %}
SELECT
    {{ results.segment_columns(source) }}{{ format_version }} AS format_version,
    (SELECT uuid()) AS run_id,
    make_timestamp(epoch_us(now())) AS created_at,
    {{ tool_version | literal }} AS tool_version,
    {{ kind | literal }} AS kind,
    {{ source.name | literal }} AS source,
    {{ source.layout | literal }} AS layout,
    {{ source.reading | literal }} AS reading,
    {{ source.segment_columns | literal }}::VARCHAR[] AS segment_columns,
    n AS n_transactions,
    min_count,
    {{ options.min_support | literal }}::DOUBLE AS min_support,
    {{ options.is_automatic | literal }} AS threshold_is_automatic,
    {{ is_complete }} AS is_complete,
{% for name, value in columns.items() %}
    {{ value }} AS {{ name }},
{% endfor %}
    {{ given_options | literal }}::MAP(VARCHAR, VARCHAR) AS options,
    {{ results.dropped(work, source, "n_oversize") }} AS dropped,
    {{ timings | literal }}::MAP(VARCHAR, DOUBLE) AS timings
FROM {{ work(segments) }} AS segments
ORDER BY segment ASC
