-- Numbers the segments from 0 and the items from 1, commonest first within each segment.
-- An item in two segments gets two codes, so no itemset ever spans segments.
-- One row is one item of one segment; the NULL item has no code. Rows may repeat an item within a
-- transaction, so n_rows only orders the items: support is counted later.
-- `place` numbers the items of each segment from 0.
{% set segments = source.segment_keys %}
WITH totals AS (
    SELECT
        {% for column in segments %}{{ column }}, {% endfor %}item,
{% if source.has_labels %}
        first(label ORDER BY n_rows DESC, label ASC) FILTER (label IS NOT NULL AND n_rows > 0) AS label,
{% else %}
        NULL::VARCHAR AS label,
{% endif %}
        min(source_column) AS source_column,
        sum(n_rows)::BIGINT AS n_rows,
        sum(n_null_keys)::BIGINT AS n_null_keys
    FROM {{ work("spellings") }}
    GROUP BY ALL
),
segmented AS (
    SELECT
{% if segments %}
        (dense_rank() OVER (ORDER BY {{ segments | join(", ") }}) - 1)::INTEGER AS segment,
{% else %}
        0 AS segment,
{% endif %}
        *
    FROM totals
)
SELECT *, {{ "code - min(code) OVER (PARTITION BY segment)" if segments else "code - 1" }} AS place
FROM (
    SELECT
        CASE WHEN item IS NOT NULL THEN row_number() OVER (
            ORDER BY item IS NULL ASC, segment ASC, n_rows DESC, item ASC
        ) END::INTEGER AS code,
        *
    FROM segmented
)
