-- About how many rows the covers of the sides within roots take in this partition.
{% import "lib/covers.sql" as covers %}
SELECT {{ covers.rooted_rows(work, work("rooted_sides")) }}
    * (SELECT count(*) FROM {{ work("baskets", part) }})
    // (SELECT greatest(1, sum(n)) FROM {{ work("segments") }}) AS n_rows
