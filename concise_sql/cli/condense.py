"""`concise-sql condense`."""

from concise_sql.cli.command import Display, command
from concise_sql.cli.output import say
from concise_sql.cli.summary import say_next, say_reading, say_result_json
from concise_sql.condensing import condense_with
from concise_sql.options.condensing import CondenseOptions


@command(CondenseOptions)
def condense(options: CondenseOptions, display: Display) -> None:
    """Mine one condensed representation of the frequent itemsets.

    KIND is closed, maximal, free, disjunction-free, k-free, generalized-disjunction-free,
    non-derivable or minimal-infrequent. The command compare helps to choose.
    """
    kind = options.representation
    with display.progress():
        run = condense_with(options, with_samples=not display.as_json)
    with run:
        if display.as_json:
            say_result_json(run)
            return
        say_reading(run, run.facts())
        with run.working() as engine:
            [size] = engine.fetch("representations/sizes", itemsets=run.target.table("itemsets"))
        say(f"  itemsets   {size['sets']:,} {kind}")
        if kind.has_border:
            n_rules = run.sizes()["deduction_rules"]
            say(f"  border     {size['border_sets']:,} sets, with {n_rules:,} deduction rules")
        gives = "its exact count" if kind.is_lossless else "bounds on its count"
        say(f"  expands to every frequent itemset, with {gives}")
    say_next(options, "FROM {schema}.itemsets ORDER BY support_count DESC LIMIT 20")
