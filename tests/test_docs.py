"""The README's examples run, the reference is current, and links lead somewhere."""

import re
import runpy
import subprocess
import sys
from pathlib import Path

import duckdb

ROOT = Path(__file__).parent.parent
README = (ROOT / "README.md").read_text()


def block(language):
    return re.search(rf"```{language}\n(.*?)```", README, re.DOTALL)[1]


def test_the_readme_shows_what_its_command_prints(tmp_path):
    (tmp_path / "fixtures").symlink_to(ROOT / "fixtures")
    arguments = block("sh").split("concise-sql ")[1].split()
    command = [sys.executable, "-m", "concise_sql", *arguments]
    printed = subprocess.check_output(command, cwd=tmp_path, text=True)
    lines = [line.split() for line in printed.splitlines()]
    assert [line for line in block("text").splitlines() if line.split() not in lines] == []
    with duckdb.connect(tmp_path / "shop.duckdb") as con:
        assert all(con.execute(query).fetchall() for query in block("sql").splitlines())


def test_the_readme_python_runs():
    printed = subprocess.check_output([sys.executable, "-c", block("python")], cwd=ROOT, text=True)
    assert "rule_id" in printed
    assert "Empty" not in printed


def test_the_reference_is_current():
    written = runpy.run_path(ROOT / "scripts" / "write_reference.py")["reference"]()
    assert (ROOT / "docs" / "reference.md").read_text() == written, "run scripts/write_reference.py"


def test_links_lead_to_files():
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text()):
            assert (page.parent / target).exists(), (page.name, target)
