-- Whether unions share so few sides within roots that covers of those are the cheaper way to count.
-- With very many transactions, nearly all pairs of sides are tested, and it is cheaper to list the
-- few that each basket holds.
SELECT count(*) <= 400000 FROM {{ work("rooted_sides") }}
