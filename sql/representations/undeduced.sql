-- Keeps the frequent candidates that belong to the representation. A non-derivable set has bounds
-- that differ; a free set of any depth has a count that is at neither bound.
{% import "lib/itemsets.sql" as itemsets %}
{% import "representations/cells.sql" as cells %}
{% call itemsets.keep(work, level, work("counted" if kind.depth == 1 else "cells", level)) %}
{% if kind.depth == 1 %}
support_count >= min_count AND subset_count - support_count > {{ kind.delta | literal }}
{% elif kind.has_border %}
NOT {{ cells.has_rule(kind) }}
{% else %}
{{ cells.gap(layout, 0) }} + {{ cells.gap(layout, 1) }} > 0
{% endif %}
{% endcall %}
