"""Many random databases in one run, each as a segment."""

import duckdb
import oracle
from oracle.random_databases import random_case

from concise_sql import mine


def narrow(start, stop):
    """Seeds of databases with few items."""
    return [seed for seed in range(start, stop) if seed % 13 not in (5, 12)]


def mine_cases(seeds, **options):
    """One run with a segment for each seed, and each segment's oracle."""
    cases = {seed: baskets for seed in seeds if (baskets := random_case(seed)[0])}
    rows = "\n".join(
        f"{seed},{number},{item}"
        for seed, baskets in cases.items()
        for number, basket in enumerate(baskets)
        for item in basket or [""]
    )
    con = duckdb.connect()
    con.execute(f"""
        CREATE TABLE lines AS
        SELECT line[1]::INT AS seed, line[2] AS tid, nullif(line[3], '') AS item
        FROM (SELECT split(unnest(split('{rows}', chr(10))), ',') AS line)
    """)
    run = mine("lines", db=con, transaction="tid", item="item", by="seed", **options)
    con.execute("DROP TABLE lines")
    return run, {seed: oracle.Database(baskets, **options) for seed, baskets in cases.items()}
