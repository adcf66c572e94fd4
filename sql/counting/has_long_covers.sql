-- Whether the covers of the sides within roots take so long to build that another way may pay.
{% import "lib/covers.sql" as covers %}
SELECT {{ covers.rooted_rows(work, work("rooted_sides")) }} > 5000000
