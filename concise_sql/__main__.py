"""`python -m concise_sql` is `concise-sql`."""

from concise_sql.cli import main

main()
