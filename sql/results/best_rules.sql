-- The strongest rule of each itemset. Rules on one 2x2 table tie, up to rounding.
FROM (
    FROM {{ stored(table) }}
    WHERE consequent_negated = {{ is_negative | literal }}
    ORDER BY round(llr, 6) DESC, confidence DESC, rule_id ASC
    LIMIT {{ 50 * top }}
)
QUALIFY row_number() OVER (
    PARTITION BY {% for name in segment_columns %}{{ name | identifier }}, {% endfor %}itemset
    ORDER BY round(llr, 6) DESC, confidence DESC, rule_id ASC
) = 1
ORDER BY round(llr, 6) DESC, confidence DESC, rule_id ASC
LIMIT {{ top }}
