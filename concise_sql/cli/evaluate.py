"""`concise-sql evaluate`."""

from typing import Any

from concise_sql import api
from concise_sql.cli.cells import as_number, as_text
from concise_sql.cli.command import Display, command
from concise_sql.cli.output import say, say_table
from concise_sql.cli.summary import say_next, say_result_json
from concise_sql.decisions import evaluating
from concise_sql.options.applying import EvaluateCommandOptions
from concise_sql.results.run import Run

_TOP_HELD, _TOP_FAILED = 10, 5


@command(EvaluateCommandOptions)
def evaluate(options: EvaluateCommandOptions, display: Display) -> None:
    """Measure the stored rules on other data, and test whether each holds up.

    SOURCE is read as for mine. The rules are those in --db.
    """
    with api.open(options.db, options.schema) as run:
        with display.progress():
            evaluating.evaluate(run, options)
        if display.as_json:
            say_result_json(run)
            return
        _say_evaluation(run, options)
    order = "support_value" if options.value else "llr"
    say_next(
        options,
        f"SELECT rule, confidence, lift, {order} FROM {{schema}}.evaluation "
        f"WHERE holds_up ORDER BY {order} DESC LIMIT 20",
    )


def _say_evaluation(run: Run, options: EvaluateCommandOptions) -> None:
    columns = run.evaluation.columns
    segments = columns[: columns.index("rule_id")]
    has_value = bool(options.value)
    counts = run.evaluation.aggregate("count(*), count(*) FILTER (holds_up)")
    [(n_rules, n_held)] = counts.fetchall()
    with run.working() as engine:
        values = {"segments": segments, "has_value": has_value}
        held = engine.fetch("decisions/evaluation_summary", held=True, top=_TOP_HELD, **values)
        failed = engine.fetch("decisions/evaluation_summary", held=False, top=_TOP_FAILED, **values)
    counted = ", counting each once in each segment" if segments else ""
    say(f"{n_held:,} of {n_rules:,} rules hold up{counted}", bold=True)
    say(f"  rules      {options.table}")
    say(f"  test       Fisher's exact, one-sided, with Holm's correction at {options.alpha:g}")
    title = "Hold up, by what their items earned" if has_value else "Hold up"
    _say_block(title, held, segments, has_value=has_value)
    _say_block("Not confirmed", failed, segments, has_value=False)


def _say_block(
    title: str, rules: list[dict[str, Any]], segments: list[str], *, has_value: bool
) -> None:
    if not rules:
        return
    shown = {
        "count": ("support_count", ","),
        "confidence": ("confidence", ".0%"),
        "as mined": ("mined_confidence", ".0%"),
        "lift": ("lift", ",.1f"),
        **({"value": ("support_value", ",.0f")} if has_value else {"p": ("holm_p_value", ".2g")}),
    }
    rows = [
        [
            *(as_text(rule[name]) for name in [*segments, "rule"]),
            *(as_number(rule[name], form) for name, form in shown.values()),
        ]
        for rule in rules
    ]
    say()
    say(title, bold=True)
    say_table([*segments, "rule", *shown], rows, left=len(segments) + 1)
