"""pyfim, Borgelt's C miners: one call each for generators, closed and maximal itemsets."""

from typing import Any

import fim

from bench.jobs import checks, transfer
from bench.trial import Trial

TARGETS = {"generators": "g", "closed": "c", "maximal": "m"}


def itemsets(trial: Trial, table: str, min_count: int, route: str) -> dict[str, Any]:
    con = trial.connect(table)
    mine = getattr(fim, route)
    with trial.timed():
        items = transfer.code_frequent_items(con, min_count)
        query = "SELECT list(code) AS basket FROM lines JOIN codes USING (item) GROUP BY tid"
        baskets = transfer.fetch(con, query)["basket"].to_pylist()
        # An empty basket stands for those that lost every item: pyfim reports no itemset that
        # is in all the transactions it is given.
        ((n_transactions,),) = con.execute("SELECT max(tid) + 1 FROM lines").fetchall()
        if len(baskets) < n_transactions:
            baskets.append([])
        with trial.part("mining"):
            # A negative support is a count.
            found = {name: mine(baskets, target=t, supp=-min_count) for name, t in TARGETS.items()}
        for name, pairs in found.items():
            columns = {
                "itemset": transfer.decode([itemset for itemset, _ in pairs], items),
                "support_count": [count for _, count in pairs],
            }
            transfer.store(con, name, columns)
    if not trial.should_check:
        return {}
    digests = [checks.itemset_digest(con, name) for name in TARGETS]
    return {"generators": digests[0][0], "digests": digests}
