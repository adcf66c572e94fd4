"""The benchmark behind `scripts/benchmark.py`.

A suite (`suites/`) chooses workloads, asks the harness to measure jobs on them, and returns
tables. A job (`jobs/`) is a function that runs in a fresh process and times itself with a `Trial`.
Only jobs import DuckDB or a miner, so that the parent process stays small.
"""
