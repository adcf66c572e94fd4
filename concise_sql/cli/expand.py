"""`concise-sql expand`."""

from contextlib import suppress
from dataclasses import asdict, dataclass, replace

from concise_sql import api
from concise_sql.cli.cells import as_text
from concise_sql.cli.command import Display, command
from concise_sql.cli.output import say, say_json
from concise_sql.cli.summary import say_next, say_result_json
from concise_sql.errors import InputError
from concise_sql.options.base import option
from concise_sql.options.condensing import ExpandOptions, LookupOptions
from concise_sql.options.mining import Destination
from concise_sql.representations.kinds import Kind
from concise_sql.representations.lookup import Lookup
from concise_sql.results.run import Run


@dataclass(kw_only=True)
class _Options(LookupOptions, ExpandOptions, Destination):
    schema: str = option(
        None, "The result's schema. Default: concise, or condensed if only that is there.", str
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.db is None:
            raise InputError("Give `db`: the file in which mine or condense stored a result.")
        if self.itemset and self.closed:
            raise InputError("Give `itemset` or `closed`, not both.")
        if self.depth is not None and not self.itemset:
            raise InputError("`depth` applies to a look-up. Give `itemset` too, or leave it out.")


@command(_Options)
def expand(options: _Options, display: Display) -> None:
    """Rebuild the frequent itemsets from a stored result, or look up one of them.

    With --itemset A --itemset B it writes nothing, and shows whether {A, B} is frequent, its
    count, and its bounds with the rule that gives each.
    """
    with _open(options) as run:
        if options.itemset:
            with display.progress():
                answers = run.look_up_with(options, options)
            if display.as_json:
                rows = [asdict(answer) for answer in answers]
                say_json(rows if answers[0].segment else rows[0])
                return
            for answer in answers:
                _say_lookup(answer)
            return
        with display.progress():
            run.expand_with(options)
        if display.as_json:
            say_result_json(run)
            return
        name = "closed_itemsets" if options.closed else "frequent_itemsets"
        _say_expansion(run, name)
    select = f"FROM {{schema}}.{name} ORDER BY len(itemset) DESC LIMIT 20"
    say_next(replace(options, schema=run.target.name), select)


def _open(options: _Options) -> Run:
    read_only = bool(options.itemset)
    try:
        return api.open(options.db, options.schema or "concise", read_only=read_only)
    except InputError:
        if not options.schema:
            with suppress(InputError):
                return api.open(options.db, "condensed", read_only=read_only)
        raise


def _say_expansion(run: Run, name: str) -> None:
    kind = Kind.of(run.facts()[0])
    [(size,)] = run.table(name).aggregate("count(*) FILTER (len(itemset) > 0)").fetchall()
    origin = "closed" if kind.name == "concise" else kind
    say(f"{run.target.name}.{name}: {size:,} itemsets, from the {origin} sets", bold=True)
    if not kind.is_lossless:
        [(n_exact,)] = run.table(name).aggregate("count(support_count)").fetchall()
        say(f"  {n_exact:,} have an exact count; the others have lower_bound and upper_bound")
    if kind.delta:
        say("  one whose lower_bound is under the minimum count may be infrequent")


def _say_lookup(answer: Lookup) -> None:
    verdict = {True: "frequent", False: "not frequent", None: "perhaps frequent"}
    segment = "".join(f" in {name}={as_text(value)}" for name, value in answer.segment.items())
    say(f"{{{', '.join(answer.itemset)}}}{segment}: {verdict[answer.is_frequent]}", bold=True)
    most = f" to {answer.at_most:,}" * (answer.support_count is None)
    say(f"  count        {answer.at_least:,}{most}")
    say(f"  lower bound  {answer.lower_bound:,} = {answer.lower_rule}")
    if answer.upper_bound is not None:
        say(f"  upper bound  {answer.upper_bound:,} = {answer.upper_rule}")
