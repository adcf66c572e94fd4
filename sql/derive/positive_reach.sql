-- From CBE+ and CBA+: the class of each generator G, and `via`, the class of the closed itemset C.
{% import "derive/bases.sql" as bases with context %}
SELECT DISTINCT a.class AS a, whole.class AS via
FROM {{ bases.useful("basis IN ('CBE+', 'CBA+')", is_mirrored) }}
JOIN {{ work("classes") }} AS whole
    ON whole.segment = a.segment AND whole.head = g.head | h.head AND whole.is_frequent
{% if has_tails %}
    AND whole.tail = list_sort(list_concat(g.tail, h.tail), 'ASC')
{% endif %}
WHERE {{ bases.may_be_first("a", is_mirrored) }}
