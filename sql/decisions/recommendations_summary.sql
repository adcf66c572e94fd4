-- The first recommendations, to show.
FROM {{ stored("recommendations") }}
ORDER BY {% for key in keys %}{{ key | identifier }} ASC, {% endfor %}rank ASC
LIMIT {{ top }}
