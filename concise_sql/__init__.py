"""Non-redundant positive and negative association rules, mined inside DuckDB."""
