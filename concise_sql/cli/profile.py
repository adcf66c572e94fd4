"""`concise-sql profile`."""

from dataclasses import asdict

from concise_sql.cli.command import Display, command
from concise_sql.cli.output import say, say_json, with_flags
from concise_sql.options.profiling import ProfileOptions
from concise_sql.profiling import profile_with


@command(ProfileOptions)
def profile(options: ProfileOptions, display: Display) -> None:
    """Show what the data looks like, and what each threshold would yield.

    It takes the SOURCE and the options of mine, and writes nothing.
    """
    with display.progress():
        found = profile_with(options)
    if display.as_json:
        say_json(asdict(found))
        return
    for line in found.lines(with_flags):
        say(line, bold=not line.startswith(" "))
