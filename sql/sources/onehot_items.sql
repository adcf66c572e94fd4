{# What each value of a one-hot column means: its item is there, is not, or (NULL) neither.
   A negative quantity is a return, and no purchase. #}
SELECT *, CASE WHEN is_there THEN name END AS item
FROM (
    SELECT
        *,
        CASE
            WHEN is_missing OR isnan(number) THEN false
            WHEN number IS NOT NULL THEN number > 0
            WHEN lower(text) IN ('true', 't', 'yes', 'y', 'x') THEN true
            WHEN lower(text) IN ('false', 'f', 'no', 'n') THEN false
        END AS is_there
    FROM {{ work("source_values") }}
)
