-- Each candidate with its stored count, if any, and the cheapest rule that holds in a subset.
-- A rule holds in every superset too. In the subset that lacks item i, the later items stand one
-- place earlier, so their bits move up by one: adding them to themselves does that.
{% import "expand/macros.sql" as expand %}
SELECT
    own.*,
    known.support_count AS stored_count,
    least({% for i in range(1, level + 1) %}s{{ i }}.rule + (s{{ i }}.rule & {{ 2 ** expand.DEPTH_BIT - 2 ** (i - 1) }}){{ ", " if not loop.last }}{% endfor %}) AS rule
FROM {{ expand.candidates_with_subsets(work, level) }}
