-- Whether a basket could hold so many searched items that its pairs alone would fill the memory.
SELECT (SELECT count(*) FROM {{ work("kept", 1) }}) > {{ limit }}
    AND (SELECT max(size) FROM {{ work("basket_sizes") }}) > {{ limit }}
