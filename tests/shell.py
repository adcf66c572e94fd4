"""The real duckdb shell: the one installed beside the running Python."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

PROGRAM = shutil.which("duckdb", path=Path(sys.executable).parent)


def run_shell(sql, *arguments, cwd=None):
    if PROGRAM is None:
        pytest.skip("duckdb-cli is not installed")
    command = [PROGRAM, "-init", os.devnull, "-bail", "-json", *map(str, arguments)]
    return subprocess.run(command, input=sql, text=True, capture_output=True, cwd=cwd, check=False)


def shell_rows(sql, *arguments, cwd=None):
    """The rows of the one statement that gives any."""
    done = run_shell(sql, *arguments, cwd=cwd)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout or "[]")
