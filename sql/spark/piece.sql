-- The lines of a chunk that go to one partition.
SELECT * EXCLUDE (part) FROM {{ work("addressed") }} WHERE part = {{ part }}
