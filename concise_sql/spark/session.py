"""The Spark session of a run, and its source as a DataFrame."""

import os
import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pyspark
from pyspark.sql import DataFrame, SparkSession

from concise_sql.errors import InputError
from concise_sql.options.mining import JobOptions
from concise_sql.sources.files import find_files, format_of
from concise_sql.spark import is_spark_frame
from concise_sql.spark.jobs import SPARK_FAILURES, cause_of


@contextmanager
def opened_frame(options: JobOptions) -> Iterator[tuple[DataFrame, str]]:
    """The source and its name. A session that we start for it is stopped afterwards."""
    if is_spark_frame(options.source):
        _check_session(options.source.sparkSession, options.spark)
        yield options.source, "a Spark DataFrame"
        return
    if not isinstance(options.source, str | os.PathLike):
        raise InputError(
            "With `spark`, the source is Parquet files or a Spark DataFrame. "
            "Leave `spark` out to mine anything else."
        )
    name = os.fspath(options.source)
    paths, reader_options = _parquet_paths(name)
    with _session(str(options.spark)) as session:
        try:
            frame = session.read.options(mergeSchema=True, **reader_options).parquet(*paths)
        except SPARK_FAILURES as failure:
            raise InputError(f"Spark cannot read {name}: {cause_of(failure)}.") from failure
        yield frame, name


def _parquet_paths(source: str) -> tuple[list[str], dict[str, str]]:
    """A URL is Spark's to resolve. A path names the same files as it does without Spark."""
    if "://" in source:
        return [source], {}
    paths = find_files(source)
    if not paths:
        raise InputError(f"There is no file {source!r}. With `spark`, the source is Parquet files.")
    if format_of(paths[0]) != "parquet":
        raise InputError(
            f"With `spark`, the files must be Parquet, and {source} is not. "
            "Convert it, or read it with Spark and pass the DataFrame."
        )
    folder = Path(source).expanduser().absolute()
    # Spark takes each name for a glob, and folders such as year=2024 below `basePath` for columns.
    escaped = [re.sub(r"[\\*?\[\]{}]", r"\\\g<0>", f"file:{path.absolute()}") for path in paths]
    return escaped, {"basePath": f"file:{folder}"} if folder.is_dir() else {}


@contextmanager
def _session(master: str) -> Iterator[SparkSession]:
    try:
        running = SparkSession.active()
    except pyspark.errors.PySparkRuntimeError:
        pass
    else:
        _check_session(running, master)
        yield running
        return
    session = start_session(master)
    try:
        yield session
    finally:
        session.stop()


def start_session(master: str, settings: dict[str, str] | None = None) -> SparkSession:
    """A new session. One on this machine listens on the loopback address, and runs this Python."""
    if not (os.environ.get("JAVA_HOME") or shutil.which("java")):
        raise InputError("`spark` needs Java 17 or later. Install it, or set JAVA_HOME.")
    builder = SparkSession.builder.master(master).appName("concise_sql")
    environment = {}
    if master.startswith("local"):
        builder = builder.config("spark.ui.enabled", "false")
        environment = {
            "PYSPARK_PYTHON": sys.executable,
            "SPARK_HOME": str(Path(pyspark.__file__).parent),
            "SPARK_LOCAL_IP": "127.0.0.1",
            "SPARK_SCALA_VERSION": "2.13",
        }
    added = {name: value for name, value in environment.items() if name not in os.environ}
    os.environ.update(added)
    try:
        return builder.config(map=dict(settings or {})).getOrCreate()
    except SPARK_FAILURES as failure:
        raise InputError(f"Cannot start Spark on {master!r}: {cause_of(failure)}.") from failure
    finally:
        for name in added:
            del os.environ[name]


def _check_session(session: SparkSession, master: str | None) -> None:
    if type(session).__module__.startswith("pyspark.sql.connect"):
        raise InputError("Spark Connect is not supported. Run this program with spark-submit.")
    if master is not None and master != (running := session.conf.get("spark.master")):
        raise InputError(
            f"This program's Spark session is on {running!r}, not {master!r}. "
            "Pass a DataFrame of that session, and leave `spark` out."
        )
