"""Every command and query of docs/sql.md, as a reader would run it."""

import json
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from shell import run_shell

PAGE = (Path(__file__).parent.parent / "docs" / "sql.md").read_text(encoding="utf-8")
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.MULTILINE | re.DOTALL)
BLOCKS = [
    (re.findall(r"^#+ (.*)", PAGE[: block.start()], re.MULTILINE)[-1], *block.groups())
    for block in BLOCK.finditer(PAGE)
]
QUERIES = {heading: text for heading, language, text in BLOCKS if language == "sql"}


@pytest.fixture(scope="module")
def answers(tmp_path_factory, fixtures):
    """The rows of each query, from one session of the shell."""
    folder = tmp_path_factory.mktemp("cookbook")
    shutil.copytree(fixtures, folder / "fixtures")
    for _, language, text in BLOCKS:
        for line in text.splitlines() if language == "sh" else []:
            command = [sys.executable, "-m", "concise_sql", *shlex.split(line)[1:]]
            subprocess.run(command, cwd=folder, check=True, capture_output=True)
    assert len(QUERIES) == PAGE.count("```sql")
    done = run_shell(".print NEXT\n".join(QUERIES.values()), "shop.duckdb", cwd=folder)
    assert done.returncode == 0, done.stderr
    return dict(zip(QUERIES, map(json.loads, done.stdout.split("NEXT")), strict=True))


@pytest.mark.parametrize("heading", QUERIES)
def test_each_query_has_an_answer(answers, heading):
    assert answers[heading]
    assert None not in [next(iter(row.values())) for row in answers[heading]]


def test_the_answers_show_what_was_planted(answers):
    assert answers["Which rules have no exception?"][0]["rule"].endswith("{bottle deposit}")
    assert answers["What might customers buy in its place?"][0]["item"] == "coffee"
    assert answers["Why is a rule not in my results?"][1]["reason"] == "it is in rules"
    only_once = answers["Which rules hold in one segment only?"]
    assert any(row["store"] == "station" and "croissant" in row["rule"] for row in only_once)
