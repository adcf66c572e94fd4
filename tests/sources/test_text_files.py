"""Files as people save them: the same result as a clean one, or a message with the cause."""

import gzip
import sys
import unicodedata

import pytest
from read_back import read, refusal

ROWS = ["1,café", "1,green tea", "2,café", "3,bun", "3,green tea", "4,bun", "5,bun", "5,jam"]
LONG = "order_id,item\n" + "".join(f"{row}\n" for row in ROWS)
BASKETS = "café,green tea\ncafé\nbun,green tea\nbun\nbun,jam\n"
EXPECTED = [["bun"], ["bun", "green tea"], ["bun", "jam"], ["café"], ["café", "green tea"]]


def each_line(change):
    return lambda text: "".join(f"{change(line)}\n" for line in text.splitlines())


SAVED = {
    "bom": lambda text: "\ufeff" + text,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "mixed line ends": lambda text: text.replace("\n", "\r\n", 2),
    "no final line end": str.rstrip,
    "semicolons": lambda text: text.replace(",", ";"),
    "tabs": lambda text: text.replace(",", "\t"),
    "sep line": lambda text: "sep=:\n" + text.replace(",", ":"),
    "stray spaces": each_line(lambda line: f" {line.replace(',', ' , ')}\t"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "quoted": each_line(lambda line: '"' + line.replace(",", '", "') + '"'),
    "empty rows": lambda text: "\n" + text.replace("\n", '\n\n  \n,,,\n"",""\n'),
    "trailing separator": each_line(lambda line: line + ","),
    "one accent apart": lambda text: text.replace("é", unicodedata.normalize("NFD", "é"), 1),
}


@pytest.mark.parametrize("text", [LONG, BASKETS], ids=["long", "baskets"])
@pytest.mark.parametrize("change", SAVED)
def test_ways_to_save(text, change, write):
    assert read(write(SAVED[change](text))).baskets == EXPECTED


@pytest.mark.parametrize("title", ["Sales\n\n", "Sales,\n,\n", "Exported by,Ann\n"])
def test_a_title_above_the_header_is_skipped_and_counted(title, write):
    found = read(write(title + LONG), transaction="ORDER_ID", item="Item")
    assert (found.baskets, found.dropped) == (EXPECTED, {"title_rows": 1})


def test_a_row_of_totals_is_dropped_and_counted(write):
    found = read(write(LONG + "Total,8\n"))
    assert (found.baskets, found.dropped) == (EXPECTED, {"total_rows": 1})
    assert read(write("item,order_id\nmilk,1\nTotal,1\n")).baskets == [["Total", "milk"]]


def test_a_repeated_header_is_no_transaction(write):
    assert read(write(LONG + "order_id,item\n5,bun\n")).baskets == EXPECTED


def test_empty_rows_deep_in_a_file_of_codes(write):
    rows = "1,0\n" * 20_000
    assert len(read(write(f"a,b\n{rows},\n{rows}  \n{rows}a,b\n{rows}")).baskets) == 80_000


def test_late_items_that_look_like_numbers_stay_apart(write):
    late = ["007", "1E3", "1000", "1.1", "1.10", "NA", "#5", "yes"]
    lines = "".join(f"{n},{item}\n" for n, item in enumerate(["7"] * 30_000 + late))
    assert read(write("order,item\n" + lines)).items == {"7", *late}


def test_awkward_items_stay_themselves(write):
    items = ["a,b", "it's", "x=1", "!a", "é", '"q"', "{{7*7}}", "<b>", "=1+1", "two\nlines"]
    items.append("'); DROP TABLE t; --")
    cells = ['"' + item.replace('"', '""') + '"' for item in items]
    long = "order,item\n" + "".join(f"1,{cell}\n" for cell in cells)
    assert read(write(long)).items == set(items)
    assert read(write(",".join(cells)), layout="baskets").items == set(items)


def test_a_late_and_very_long_basket_is_whole(write):
    huge = ",".join(f"p{n}" for n in range(20_000))
    found = read(write(BASKETS * 5000 + huge + '\n12" pizza,"a,b"\n')).baskets
    assert (len(found), max(map(len, found))) == (25_002, 20_000)
    assert ['12" pizza', "a,b"] in found


def test_columns_aligned_with_spaces(write):
    path = write('order  item\n    1  a \n   10  "b  c"\n')
    assert read(path, separator="space").baskets == [["a"], ["b  c"]]


def test_dat_is_baskets_separated_by_spaces(write):
    path = write(gzip.compress(b"0 1 2 \n\n 1\t2  007\r\n7 8 9"), "a.dat.gz")
    assert read(path).baskets == [["0", "1", "2"], ["007", "1", "2"], ["7", "8", "9"]]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le"])
def test_another_encoding_is_an_option_that_the_error_names(encoding, write):
    path = write(LONG.encode(encoding))
    assert "`encoding=" in refusal(path)
    assert read(path, encoding=encoding).baskets == EXPECTED


IDS = "".join(f"{n},{line}\n" for n, line in enumerate(BASKETS.splitlines()))


@pytest.mark.parametrize(
    ("text", "says", "fix"),
    [
        ("Sales in May\n\n" + BASKETS, "`skip_rows=2`", {"skip_rows": 2}),
        ("# Exported today\n" + BASKETS, "`skip_rows=1`", {"skip_rows": 1}),
        (IDS, '`transaction="column1"`', {"transaction": "column1"}),
        ("\n".join(ROWS), "layout", {"layout": "long", "header": False}),
        ("\n".join(ROWS), "layout", {"column_names": ["order", "item"]}),
        ("who,what\n" + "\n".join(ROWS), "`transaction=", {"transaction": "who", "item": "what"}),
        (
            'order,items\n1,"café,green tea"\n2,café\n3,"bun, green tea"\n4,bun\n5,"bun,jam"\n',
            '`layout="baskets"`',
            {"layout": "baskets", "item": "items"},
        ),
    ],
)
def test_doubt_names_the_option_that_settles_it(text, says, fix, write):
    assert says in refusal(write(text))
    assert read(write(text), **fix).baskets == EXPECTED


@pytest.mark.parametrize(
    "text", ["Items\n" + BASKETS, "item1,item2\n" + BASKETS, "transaction,items\n" + IDS]
)
def test_a_heading_above_baskets_is_no_basket(text, write):
    assert read(write(text)).baskets == EXPECTED


def test_items_named_like_a_heading_are_items(write):
    assert (
        len(read(write("item1,item2\nitem7\nitem3,item9,item4\nitem5\nitem6,item8\n")).baskets) == 5
    )


def test_named_columns_before_baskets(write):
    path = write("north,1,a,b\nsouth,1,a\nnorth,2,c\n")
    found = read(path, layout="baskets", by="column1", transaction="column2", where="column2 < 2")
    assert (found.baskets, found.dropped) == ([["a"], ["a", "b"]], {"filtered_rows": 1})


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("", "is empty"),
        ("name,city,note\nAnn,Rome\nBob,Oslo,x\nCy,Rome\nDi,Bern\n", "line 2 of"),
        ('{"a": 1}\n{"a": 1, "b": 2}\n', "looks like JSON"),
        ("```csv\n" + LONG + "```\n", "code fence"),
        (LONG + "6,salt,pepper\n", "line 10 of"),
        (LONG + "printed by Ann\n", "line 10 of"),
        (LONG + "1,a\n" * 1000 + "6,salt,pepper\n", "'6,salt,pepper' does not have 2 cells"),
        (LONG + "1,a\n" * 1000 + '6,"salt\n7,a\n', "a quote is out of place"),
        (BASKETS * 100 + '"salt,a\nb\n', "a quote is out of place"),
        (LONG.replace("item\n", "item\nno.,text\n"), "such as units"),
        ("milk bread\nmilk\n", '`separator="space"`'),
        ("a;b\nc,d\ne\n", "both semicolons and commas"),
        ("order,item,item\n1,a,b\n", "in doubt"),
        (gzip.compress(LONG.encode()), "not UTF-8 text"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_faults_are_named(text, says, write):
    assert says in refusal(write(text))


def test_faults_of_files_are_named(write, tmp_path):
    assert "Did you mean 'data.csv'" in refusal(write(LONG).replace("data.csv", "date.csv"))
    assert "Cannot read" in refusal(write(gzip.compress(LONG.encode())[:-9], "cut.csv.gz"))
    assert "Cannot read" in refusal(write("not parquet at all", "a.parquet"))
    assert "not valid JSON" in refusal(write('[{"a": 1},', "a.json"))
    assert "not valid JSON" in refusal(write('{"a": 1}\n{"a"', "a.jsonl"))
    assert "unpack it" in refusal(write("PK", "a.zip"))
    assert "`sheet` does not apply" in refusal(write(LONG), sheet="a")
    assert "several formats" in refusal(tmp_path / "*.[jp]*")


def test_one_hot_files_with_other_columns_are_refused(write, tmp_path):
    write("a,b\n0,1\n1,1\n", "1.csv")
    write("a,b,c\n0,1,1\n", "2.csv")
    assert "2.csv does not have the columns" in refusal(tmp_path)


def test_a_workbook_with_two_tables_needs_sheet(tmp_path):
    pytest.importorskip("python_calamine")
    workbook = pytest.importorskip("openpyxl").Workbook()
    for title, item in ("May", 21730), ("June", "007"):
        sheet = workbook.create_sheet(title)
        sheet.append(["order", "item"])
        sheet.append([1, item])
    workbook.save(path := tmp_path / "a.xlsx")
    assert '`sheet="May"`' in refusal(path)
    assert [read(path, sheet=title).items for title in ("may", "June")] == [{"21730"}, {"007"}]


def test_a_missing_reader_gives_the_install_command(write, monkeypatch):
    monkeypatch.setitem(sys.modules, "python_calamine", None)
    assert "pip install '.[excel]'" in refusal(write("", "a.xlsx"))
