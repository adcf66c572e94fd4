"""`concise-sql recommend`."""

from concise_sql import api
from concise_sql.cli.cells import as_text
from concise_sql.cli.command import Display, command
from concise_sql.cli.output import say, say_table
from concise_sql.cli.summary import say_next, say_result_json
from concise_sql.decisions import recommending
from concise_sql.options.applying import RecommendCommandOptions
from concise_sql.results.run import Run

_SHOWN_ROWS = 10


@command(RecommendCommandOptions)
def recommend(options: RecommendCommandOptions, display: Display) -> None:
    """Write the best items to add to each basket, with their rules.

    SOURCE holds the baskets, and is read as for mine. The rules are the shortlist in --db.
    """
    with api.open(options.db, options.schema) as run:
        with display.progress():
            n_baskets = recommending.recommend(run, options)
        if display.as_json:
            say_result_json(run)
            return
        _say_recommendations(run, n_baskets)
    say_next(options, "SELECT transaction_id, rank, item, rule FROM {schema}.recommendations")


def _say_recommendations(run: Run, n_baskets: int) -> None:
    columns = run.recommendations.columns
    keys = columns[: columns.index("rank")]
    with run.working() as engine:
        rows = engine.fetch("decisions/recommendations_summary", keys=keys, top=_SHOWN_ROWS)
    counts = run.recommendations.aggregate("count(*), count(*) FILTER (rank = 1)")
    [(n_rows, n_served)] = counts.fetchall()
    say(f"{n_rows:,} recommendations, for {n_served:,} of {n_baskets:,} baskets", bold=True)
    if not rows:
        return
    say()
    has_doubts = any(row["negative_rule"] for row in rows)
    table = [
        [
            *(as_text(row[key]) for key in keys),
            row["rule"],
            *[row["negative_rule"] or ""] * has_doubts,
            f"{row['confidence']:.0%}",
            f"{row['lift']:,.1f}",
        ]
        for row in rows
    ]
    texts = [*keys[:-1], "basket", "rule", *["but"] * has_doubts]
    say_table([*texts, "confidence", "lift"], table, left=len(texts))
