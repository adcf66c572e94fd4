-- Each item that is in exactly the same transactions as an earlier one, with the first such.
SELECT min(a.item)::VARCHAR AS item, a.implied::VARCHAR AS twin
FROM {{ work("profile_implied") }} AS a
JOIN {{ work("profile_implied") }} AS b ON b.item = a.implied AND b.implied = a.item
WHERE a.item < a.implied AND a.support_count >= {{ least_evidence }}
GROUP BY a.implied
ORDER BY max(a.support_count) DESC, a.implied ASC
