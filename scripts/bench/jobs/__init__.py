"""Functions that run in a fresh process: `job(trial, table, min_count, ...) -> facts`.

A module imports its tool at the top, which keeps imports off the clock.
"""
