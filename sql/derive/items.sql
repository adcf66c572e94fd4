-- Each item of each segment. Codes follow the order of the items, so sorted codes are sorted items.
-- An infrequent item stands alone on its side, so it can clash only through its source column.
{% import "derive/sets.sql" as sets with context %}
{% import "lib/bits.sql" as bits %}
WITH ranked AS (
    SELECT
        *,
        CASE WHEN is_frequent THEN row_number() OVER (
            PARTITION BY segment ORDER BY support_count DESC, item ASC
        ) END AS rank,
        CASE WHEN source_column IS NULL THEN rank + count(DISTINCT source_column) OVER (PARTITION BY segment)
            ELSE dense_rank() OVER (PARTITION BY segment ORDER BY source_column ASC NULLS LAST)
        END AS slot
    FROM {{ sets.numbered("items", "item", "label", "source_column", "support_count", "is_frequent") }}
)
SELECT
    (row_number() OVER (ORDER BY segment ASC, item ASC))::INTEGER AS code,
    segment, item, support_count, is_frequent, rank, slot,
    coalesce(label, item::VARCHAR) AS name,
{% for position, prefix in [("rank", ""), ("slot", "slot_")] %}
    CASE WHEN {{ position }} <= {{ bits.WORD }} THEN {{ bits.bit(position) }} ELSE 0 END AS {{ prefix }}bit,
    coalesce({{ position }} > {{ bits.WORD }}, FALSE) AS {{ prefix }}in_tail,
{% endfor %}
    {{ "item IN (FROM %s)" % work("antecedent_items") if options.antecedent else "TRUE" }} AS may_lead,
    {{ "item IN (FROM %s)" % work("consequent_items") if options.consequent else "FALSE" }} AS is_target
FROM ranked
