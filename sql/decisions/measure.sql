{# The body of the stored macro `name`(n, p, q, r). A measure with no value is NULL. #}
{% import "lib/measures.sql" as measures %}
{% set n, p, q, r = "n::BIGINT", "p::BIGINT", "q::BIGINT", "r::BIGINT" %}
{% set dependence = measures.dependence(n, p, q, r) ~ "::DOUBLE" %}
{% set margins = "nullif(p::DOUBLE * q * (n - p) * (n - q), 0)" %}
{{ {
    "jaccard": "r::DOUBLE / nullif(p - r + q, 0)",
    "cosine": "r / sqrt(nullif(p::DOUBLE * q, 0))",
    "kulczynski": "(r::DOUBLE / nullif(p, 0) + r::DOUBLE / nullif(q, 0)) / 2",
    "imbalance_ratio": "abs(p::DOUBLE - q) / nullif(p - r + q, 0)",
    "odds_ratio": "CASE WHEN r < p AND r < q THEN r * (n::DOUBLE - p - q + r) / (p - r) / (q - r)"
        ~ " WHEN r > 0 AND n - p > q - r THEN 'infinity'::DOUBLE END",
    "phi": dependence ~ " / sqrt(" ~ margins ~ ")",
    "chi_squared": "n * pow(" ~ dependence ~ ", 2) / " ~ margins,
    "zhangs_metric": dependence ~ " / nullif(greatest(r::DOUBLE * (n - p), p::DOUBLE * (q - r)), 0)",
    "certainty_factor": dependence ~ " / nullif(p::DOUBLE * (n - q), 0)",
}[name] }}
