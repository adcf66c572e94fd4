SELECT * EXCLUDE (in_shortlist) FROM {{ schema }}._all_rules WHERE {{ condition }}
