-- The count of each itemset of `rooted_members`.
{% import "lib/covers.sql" as covers %}
{% call covers.counts() %}{% include "counting/rooted_covers.sql" %}{% endcall %}
