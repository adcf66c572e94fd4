"""Runs the code blocks of a page of the docs, in order, in the working folder."""

import contextlib
import io
import re
import subprocess

import duckdb

# A block, and the output that the page shows for it: a text block, or a table.
BLOCK = re.compile(
    r"^```(sh|sql|python|r)\n(.*?)^```\n(?:\n```text\n(.*?)^```|\n((?:\|[^\n]*\n)+))?", re.M | re.S
)


def run_page(text, languages):
    """Returns how many blocks ran."""
    names, blocks = {}, [block for block in BLOCK.findall(text) if block[0] in languages]
    for language, code, shown, table in blocks:
        if language == "sql":
            assert cells(table) == cells(as_table(code)), code
        else:
            assert_shows(shown, output_of(language, code, names))
    return len(blocks)


def output_of(language, code, names):
    if language == "python":
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            exec(code, names)
        return printed.getvalue()
    program = ["bash", "-e"] if language == "sh" else ["Rscript", "-"]
    done = subprocess.run(program, input=code, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def as_table(sql):
    with duckdb.connect("shop.duckdb") as con:
        found = con.sql(sql)
        rows = found.project("coalesce(COLUMNS(*)::VARCHAR, '')").fetchall()
        rows = [[cell.removesuffix(".0") for cell in row] for row in rows]
        lines = [f"| {' | '.join(row)} |" for row in [found.columns, *rows]]
        return "\n".join([lines[0], "|---" * len(found.columns) + "|", *lines[1:]])


def cells(table):
    return [line.split() for line in table.splitlines()]


def assert_shows(shown, printed):
    """The lines that are shown were printed, in that order. `...` stands for any others."""
    lines = iter(cells(printed))
    for line in cells(shown):
        assert line in ([], ["..."]) or line in lines, f"{' '.join(line)} is not in\n{printed}"
