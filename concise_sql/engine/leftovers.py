"""Scratch files whose names say which process owns them, so that a later run can remove them.

DuckDB deletes its spill files when it closes, but a killed process cannot.
"""

import os
import platform
import re
import secrets
import shutil
from contextlib import suppress
from pathlib import Path

import duckdb

_HOST = re.sub(r"[^a-zA-Z0-9]", "-", platform.node())
_NAME = re.compile(rf"concise_sql_{_HOST}_(?P<pid>\d{{1,9}})_[0-9a-f]{{12}}")

# A restarted container often has the process id of the one that was killed.
_issued: set[str] = set()


def scratch_path(folder: Path) -> Path:
    """An unused path in a folder, from which those of dead processes are removed first."""
    with suppress(OSError):
        for path in folder.glob("concise_sql_*"):
            if _is_abandoned(path.name):
                shutil.rmtree(path, ignore_errors=True)
                with suppress(OSError):
                    path.unlink()
    name = f"concise_sql_{_HOST}_{os.getpid()}_{secrets.token_hex(6)}"
    _issued.add(name)
    return folder / name


def remove_stale_spill(connection: duckdb.DuckDBPyConnection, database: Path) -> None:
    """Empty DuckDB's own spill folder beside a file. The file's lock keeps other processes out."""
    folder = database.with_name(database.name + ".tmp")
    if not folder.is_dir():
        return
    files = list(folder.glob("duckdb_temp_*"))
    # Another connection of this process may be using them.
    in_use = "SELECT sum(temporary_storage_bytes) FROM duckdb_memory()"
    if not connection.execute(in_use).fetchall()[0][0]:
        with suppress(OSError):
            for file in files:
                file.unlink()
            folder.rmdir()


def _is_abandoned(name: str) -> bool:
    # On Windows, the signal that only asks whether a process exists would end it.
    if not (match := _NAME.fullmatch(name)) or os.name != "posix":
        return False
    if int(match["pid"]) == os.getpid():
        return name not in _issued
    try:
        os.kill(int(match["pid"]), 0)
    except OSError as failure:
        return isinstance(failure, ProcessLookupError)
    return False
