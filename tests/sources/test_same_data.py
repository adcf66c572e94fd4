"""The same transactions, in every layout and container."""

import gzip
import json
import subprocess
import sys

import duckdb
import pandas as pd
import pytest
from read_back import read

BASKETS = [["007", "7", "it's"], ["7"], ["a,b", "é", '"q"', "7"], ["007", "é"], ["7", "it's"]]
ITEMS = sorted({item for basket in BASKETS for item in basket})
PADDED = [[*basket, *[None] * (4 - len(basket))] for basket in BASKETS]
EXPECTED = sorted(map(sorted, BASKETS))

FRAMES = {
    "long": pd.DataFrame(
        [(key, item) for key, basket in enumerate(BASKETS) for item in basket],
        columns=["order_id", "item"],
    ),
    "padded": pd.DataFrame(PADDED, columns=[f"Item {n}" for n in range(1, 5)]),
    "onehot": pd.DataFrame([{item: item in basket for item in ITEMS} for basket in BASKETS]),
    "lists": pd.DataFrame({"order_id": range(len(BASKETS)), "things": BASKETS}),
}
OTHER = duckdb.connect()
FLAT = ["long", "padded", "onehot"]


def as_table(frame, con, path):
    con.register("frame", frame)
    con.execute("CREATE TABLE data AS FROM frame")
    return "data"


def as_view(frame, con, path):
    con.execute(f"CREATE VIEW seen AS FROM {as_table(frame, con, path)}")
    return "seen"


def as_relation(frame, con, path):
    return con.table(as_table(frame, con, path))


def as_foreign_relation(frame, con, path):
    pytest.importorskip("pyarrow")
    return as_relation(frame, OTHER.execute("DROP TABLE IF EXISTS data"), path)


def as_parquet(frame, con, path):
    as_relation(frame, con, path).write_parquet(str(path / "a [1].parquet"))
    return path / "a [1].parquet"


def as_json(frame, con, path):
    frame.to_json(path / "a.json", orient="records", indent=2)
    return path / "a.json"


def as_json_lines(frame, con, path):
    frame.to_json(path / "a.jsonl.gz", orient="records", lines=True)
    return path / "a.jsonl.gz"


def as_pandas(frame, con, path):
    return frame


def as_arrow(frame, con, path):
    return pytest.importorskip("pyarrow").Table.from_pandas(frame)


def as_arrow_stream(frame, con, path):
    return as_arrow(frame, con, path).to_reader()


def as_polars(frame, con, path):
    return pytest.importorskip("polars").from_arrow(as_arrow(frame, con, path))


def as_lazy_polars(frame, con, path):
    return as_polars(frame, con, path).lazy()


CONTAINERS = [make for name, make in dict(globals()).items() if name.startswith("as_")]


@pytest.mark.parametrize("container", CONTAINERS)
@pytest.mark.parametrize("layout", FRAMES)
def test_containers(layout, container, con, tmp_path):
    assert read(container(FRAMES[layout], con, tmp_path), con).baskets == EXPECTED


@pytest.mark.parametrize("layout", FLAT)
@pytest.mark.parametrize(
    ("name", "separator"), [("a.csv", ","), ("a.CSV.gz", ";"), ("a.tsv.bz2", "\t"), ("a.xz", "|")]
)
def test_text_files(layout, name, separator, tmp_path):
    FRAMES[layout].to_csv(tmp_path / name, sep=separator, index=layout == "onehot")
    assert read(tmp_path / name).baskets == EXPECTED


@pytest.mark.parametrize("layout", FLAT)
def test_workbooks(layout, tmp_path):
    pytest.importorskip("python_calamine")
    pytest.importorskip("openpyxl")
    FRAMES[layout].to_excel(tmp_path / "a.xlsx", index=False, startrow=2, startcol=1)
    assert read(tmp_path / "a.xlsx").baskets == EXPECTED


@pytest.mark.parametrize(
    "source",
    [
        BASKETS,
        tuple(map(set, BASKETS)),
        (tuple(basket) for basket in BASKETS),
        dict(enumerate(BASKETS)),
        pd.Series(BASKETS),
        pd.DataFrame(PADDED),
        FRAMES["long"].groupby("order_id")["item"].apply(set),
        FRAMES["long"].astype("category"),
        FRAMES["long"].set_index("order_id"),
        FRAMES["onehot"].astype(pd.SparseDtype(bool)),
        FRAMES["long"].assign(n=1).set_index(["order_id", "item"]).unstack(),
    ],
    ids=lambda source: type(source).__name__,
)
def test_python_objects(source):
    assert read(source).baskets == EXPECTED


def test_query(con):
    as_table(FRAMES["long"], con, None)
    assert read(query="SELECT * FROM data -- all\n;", con=con).baskets == EXPECTED


def test_lists_that_pandas_saved_as_text(write):
    path = write(FRAMES["lists"].to_csv(index=False))
    assert read(path, layout="baskets", item="things").baskets == EXPECTED


def test_arrays_of_json(write):
    assert read(write(json.dumps(BASKETS), "a.json")).baskets == EXPECTED
    assert read(write("\n".join(map(json.dumps, BASKETS)), "a.jsonl")).baskets == EXPECTED


def test_table_layout_gives_the_same_items_under_their_columns():
    frame = FRAMES["onehot"].map(lambda is_there: "y" if is_there else None)
    found = read(frame, layout="table").baskets
    assert (
        sorted(sorted(item.removesuffix("=y") for item in basket) for basket in found) == EXPECTED
    )


def test_folder_and_glob_with_a_transaction_across_files(write, tmp_path):
    long = FRAMES["long"]
    write(long[:5].to_csv(index=False), "days/1.csv")
    reordered = long[5:].assign(Note="x")[["item", "Note", "order_id"]].rename(columns=str.upper)
    write(gzip.compress(reordered.to_csv(index=False).encode()), "days/later/2.csv.gz")
    write("", "days/3.csv")
    write("", "days/_SUCCESS")
    assert read(tmp_path / "days").baskets == EXPECTED
    assert read(f"{tmp_path}/days/**/*.csv*").baskets == EXPECTED


def test_standard_input_and_no_import_of_pandas(write):
    program = (
        "import sys, duckdb\n"
        "from concise_sql.engine.live import LiveEngine\n"
        "from concise_sql.options.reading import ReadOptions\n"
        "from concise_sql.sources import read_source, sample_baskets\n"
        "engine = LiveEngine(duckdb.connect())\n"
        "print(sample_baskets(engine, read_source(engine, ReadOptions('-'))))\n"
        "print({'pandas', 'numpy'} & sys.modules.keys())"
    )
    done = subprocess.run(
        [sys.executable, "-c", program],
        input="order,item\n1,a\n1,b\n2,a\n",
        capture_output=True,
        text=True,
        check=True,
    )
    assert done.stdout.splitlines() == ["[['a', 'b'], ['a']]", "set()"]
