-- For each follower, the runs of leaders that are common enough to make a significant rule with it.
-- With counts a and b, z is at most sqrt(a * b / n), and llr is at most twice chi-squared, so at
-- most 2 * n * a * b / ((n - a) * (n - b)). On sparse data that rules out nearly every pair.
-- A follower that also leads takes only earlier positions, so that each pair comes up once.
WITH tiers AS (
    SELECT segment, tier, min(position) AS first FROM {{ work("leaders") }} WHERE may_lead GROUP BY ALL
),
ends AS (
    SELECT segment, tier, support_count::DOUBLE AS support_count, max(position) AS last
    FROM {{ work("leaders") }}
    WHERE may_lead
    GROUP BY ALL
),
followers AS (
    SELECT
        position, may_lead, segment, tiers.tier, first,
        0.999999 * least(
            z_negative * z_negative * n / b,
            CASE WHEN is_item THEN llr_shortlist * n * (n - b) / (2 * n * b + llr_shortlist * (n - b)) END
        ) AS least_count
    FROM (SELECT *, support_count::DOUBLE AS b FROM {{ work("leaders") }} WHERE is_follower)
    JOIN tiers USING (segment)
)
SELECT leaders.*, first, last
FROM (
    SELECT position, first, CASE WHEN may_lead THEN least(last, position - 1) ELSE last END AS last
    FROM followers
    ASOF JOIN ends
        ON ends.segment = followers.segment
        AND ends.tier = followers.tier
        AND followers.least_count <= ends.support_count
)
JOIN {{ work("leaders") }} AS leaders USING (position)
WHERE first <= last
