"""Time concise_sql beside other miners, from a DuckDB table to a result in DuckDB.

    python scripts/benchmark.py                      every suite, on generated data
    python scripts/benchmark.py --data FOLDER        every suite, on the public data sets
    python scripts/benchmark.py --data FOLDER --suite itemsets --workload standard
    python scripts/benchmark.py --data FOLDER --workload retail@0.3% --tool concise --repeats 1

Tables go to stdout as Markdown, and progress to stderr. The exit code is 1 if a job failed or two
tools disagreed. It runs on Linux and macOS.
"""

import argparse
import json
import os
import sys
from pathlib import Path

import psutil
from bench import report, suites
from bench.harness import TOOLS, Bench
from bench.process import Caps
from bench.workloads import GROUPS


def parse_arguments() -> argparse.Namespace:
    cache_home = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("--data", type=Path, help="a folder that holds NAME.dat[.gz] files, at any depth")
    add("--suite", action="append", choices=suites.names(), help="repeatable (default: all)")
    add(
        "--workload",
        action="append",
        help=f"repeatable: a group ({', '.join(GROUPS)}), a data set (retail), or any data set "
        "with a minimum support (retail@0.3%%; retail-x10@0.3%% for ten thinned copies)",
    )
    add("--tool", action="append", choices=TOOLS, help="repeatable (default: all installed)")
    add("--repeats", type=int, default=5, help="fresh processes per figure (default: 5)")
    add("--time-cap", type=float, default=120, metavar="SECONDS", help="default: 120")
    add(
        "--memory-cap",
        type=float,
        default=round(0.75 * psutil.virtual_memory().total / 1e9, 1),
        metavar="GB",
        help="default: three quarters of the machine's memory",
    )
    add(
        "--cache",
        type=Path,
        default=cache_home / "concise-sql" / "benchmark",
        help="where prepared tables are kept (default: %(default)s)",
    )
    add("--json", type=Path, metavar="FILE", help="write every measurement, after each suite")
    add("--plot", type=Path, metavar="FILE", help="draw the comparisons as .svg or .png")
    add("--from-json", type=Path, metavar="FILE", help="print and plot an earlier run instead")
    arguments = parser.parse_args()
    if arguments.data and not arguments.data.is_dir():
        parser.error(f"--data: {arguments.data} is not a folder")
    if min(arguments.repeats, arguments.time_cap, arguments.memory_cap) <= 0:
        parser.error("--repeats, --time-cap and --memory-cap must be positive")
    return arguments


def run_suites(arguments: argparse.Namespace) -> report.Results:
    bench = Bench(
        data=arguments.data.resolve() if arguments.data else None,
        cache=arguments.cache.resolve(),
        caps=Caps(arguments.time_cap, int(arguments.memory_cap * 1e9)),
        repeats=arguments.repeats,
        chosen_workloads=arguments.workload or [],
        chosen_tools=arguments.tool or TOOLS,
    )
    setup = report.describe_setup(bench)
    results = report.Results(setup, [], bench.records, bench.problems)
    print(setup)
    for name in arguments.suite or suites.names():
        bench.suite = name
        for table in suites.run(name, bench):
            if table.rows:
                results.tables.append(table)
                print(f"\n{table.markdown()}", flush=True)
        if arguments.json:
            arguments.json.write_text(json.dumps(results.to_json(), indent=1))
    return results


def main() -> int:
    arguments = parse_arguments()
    if arguments.from_json:
        results = report.Results.from_json(json.loads(arguments.from_json.read_text()))
        print(results.setup, *(table.markdown() for table in results.tables), sep="\n\n")
    else:
        results = run_suites(arguments)
    if not results.records:
        results.problems.append("nothing was measured: check --data, --workload and --tool")
    elif arguments.plot:
        # Late, because a child process inherits this one's peak memory as its floor.
        from bench.plot import draw_comparisons

        if not draw_comparisons(results.records, arguments.plot):
            results.problems.append("nothing to plot: no suite ran more than one tool")
    for problem in results.problems:
        print(f"problem: {problem}", file=sys.stderr)
    return 1 if results.problems else 0


if __name__ == "__main__":
    sys.exit(main())
