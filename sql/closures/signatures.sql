-- One row is one generator. Those with the same transactions have the same count and extensions,
-- so `signature` narrows down where to look for them; it proves nothing.
SELECT
    id,
    bit_xor(hash(word, extensions, support_count)) AS signature,
    sum(bit_count(members))::INTEGER AS size,
    sum(bit_count(extensions))::INTEGER AS n_extensions,
    bool_or(closure <> members) AS implies_items
FROM {{ work("masks") }}
GROUP BY id
