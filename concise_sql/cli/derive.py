"""`concise-sql derive`."""

from concise_sql import api
from concise_sql.cli.command import Display, command
from concise_sql.cli.output import say, say_json
from concise_sql.cli.summary import say_next
from concise_sql.options.deriving import FORMS, DeriveCommand


@command(DeriveCommand)
def derive(options: DeriveCommand, display: Display) -> None:
    """Write derived_rules: every valid rule that follows from the bases.

    It needs only the result in --db. The full set can be vast, so give filters.
    """
    with api.open(options.db, options.schema) as run:
        with display.progress():
            run.derive_with(options)
        with run.working() as engine:
            rows = engine.fetch("derive/form_sizes")
    found = {(row["antecedent_negated"], row["consequent_negated"]): row["size"] for row in rows}
    sizes = {name: found.get(form, 0) for name, form in FORMS.items()}
    if display.as_json:
        say_json({"tables": {"derived_rules": sum(sizes.values())}, "forms": sizes})
        return
    say(f"derived_rules: {sum(sizes.values()):,} rules", bold=True)
    for name, size in sizes.items():
        say(f"  {name:<12} {size:,}")
    select = "SELECT rule, confidence, lift FROM {schema}.derived_rules ORDER BY llr DESC LIMIT 20"
    say_next(options, select)
