{% from "script/macros.sql" import objects %}
-- A row if an object is missing. Its value keeps the chain of checks from moving on.
SELECT {{ passed }} AS message
FROM unnest({{ names | literal }}) AS expected (name)
WHERE name NOT IN (SELECT name FROM {{ objects(found) }} WHERE is_ours)
