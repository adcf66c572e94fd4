"""The report in headless Chromium."""

import itertools
import shutil
from contextlib import contextmanager

import pytest

import concise_sql

playwright = pytest.importorskip("playwright.sync_api")
CHROMIUM = shutil.which("chromium")
pytestmark = [
    pytest.mark.heavy,
    pytest.mark.skipif(CHROMIUM is None, reason="chromium is not on PATH"),
]

MARKUP = [
    "</script><b>",
    "<!--<script>",
    '"><img src=x>',
    "<a href='x'>&amp;</a>",
    "__proto__",
    "%{x} $y$ {{ z }}",
]


@pytest.fixture(scope="module")
def browser():
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu"])


@contextmanager
def visited(browser, path, **settings):
    """The page, which must ask for nothing but itself, and log nothing."""
    page = browser.new_page(offline=True, **settings)
    requests, messages = [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("console", lambda message: messages.append(message.text))
    page.on("pageerror", lambda error: messages.append(str(error)))
    page.goto(path.as_uri())
    yield page
    page.close()
    assert requests == [path.as_uri()]
    assert messages == []


@pytest.fixture(scope="module")
def shop(fixtures):
    with concise_sql.mine(fixtures / "shop.csv", min_support=0.01) as run:
        yield run


@pytest.fixture(scope="module")
def shop_page(browser, shop, tmp_path_factory):
    with visited(browser, shop.report(tmp_path_factory.mktemp("report") / "shop.html")) as page:
        yield page


@pytest.fixture
def page(shop_page):
    yield shop_page
    shop_page.keyboard.press("Escape")
    shop_page.fill("#search", "")
    shop_page.select_option("#sign", "")
    shop_page.select_option("#list", "shortlist")


def listed(page):
    """The ids of all rows of the table."""
    while page.is_visible("#more"):
        page.click("#more")
    return page.eval_on_selector_all("#rules tbody tr", "rows => rows.map(row => row.dataset.id)")


def ids(rules, condition="TRUE"):
    return sorted(row[0] for row in rules.filter(condition).project("rule_id::VARCHAR").fetchall())


def test_it_leads_with_the_best_of_the_shortlist_in_words(page, shop, fixtures):
    baskets = {}
    for line in (fixtures / "shop.csv").read_text().splitlines()[1:]:
        order, item, *_ = line.split(",")
        baskets.setdefault(order, set()).add(item)
    for sign, x, verb, y in [
        ("positive", "tomato sauce", "more often have", "pasta"),
        ("negative", "oat milk", "never have", "whole milk"),
    ]:
        p, q, both = (sum(s <= b for b in baskets.values()) for s in ({x}, {y}, {x, y}))
        assert page.locator(f"#{sign}-findings li:first-child p").all_text_contents() == [
            f"Baskets with {x} {verb} {y}",
            f"{both} of {p} do, where chance would give {p * q / len(baskets):.0f}",
        ]
    assert sorted(listed(page)) == ids(shop.shortlist)
    assert page.is_hidden("#cut")


@pytest.mark.parametrize(
    ("key", "column"), [("r", "support_count"), ("confidence", "confidence"), ("lift", "lift")]
)
def test_sorting(page, shop, key, column):
    value = dict(shop.shortlist.project(f"rule_id::VARCHAR, {column}").fetchall())
    for is_descending in (True, False):
        page.click(f"th[data-key={key}]")
        assert [value[id] for id in listed(page)] == sorted(value.values(), reverse=is_descending)


def test_search_and_filters(page, shop):
    page.fill("#search", "SAUCE past")
    assert sorted(listed(page)) == ids(shop.shortlist, "itemset @> ['pasta', 'tomato sauce']") != []
    page.fill("#search", "caviar")
    assert listed(page) == []
    assert page.inner_text("#cut") == "No rule matches."
    page.fill("#search", "")
    page.select_option("#list", "bases")
    page.select_option("#sign", "negative")
    assert sorted(listed(page)) == ids(shop.rules, "consequent_negated") != []


def test_focus(page, shop):
    everything = page.locator("#graph .node").count()
    page.click("#graph [data-item=bread]")
    about = "list_contains(itemset, 'bread')"
    assert sorted(listed(page)) == ids(shop.shortlist, about)
    pairs = shop.shortlist.filter(f"{about} AND len(itemset) = 2")
    links = pairs.project("itemset, consequent_negated").distinct().fetchall()
    assert set(page.locator("#graph .node text").all_text_contents()) == {
        item for itemset, _ in links for item in itemset
    }
    assert page.locator("#graph .edge.negative").count() == sum(sign for _, sign in links) > 0
    assert page.locator("#graph .edge.positive").count() == sum(not sign for _, sign in links) > 0
    page.click("#focus")
    assert page.locator("#graph .node").count() == everything


def test_no_item_covers_another_in_the_graph(page):
    boxes = page.eval_on_selector_all(
        "#graph .node rect", "all => all.map(box => box.getBoundingClientRect().toJSON())"
    )
    assert len(boxes) > 20
    for a, b in itertools.combinations(boxes, 2):
        assert any(a[s] > b[e] or b[s] > a[e] for s, e in [("left", "right"), ("top", "bottom")])


def test_the_scatter_plot_has_each_rule(page, shop):
    traces = page.eval_on_selector("#scatter", "plot => plot.data.map(({x, y}) => [x, y])")
    for (x, y), condition in zip(
        traces, ["NOT consequent_negated", "consequent_negated"], strict=True
    ):
        rules = shop.shortlist.filter(condition).project("support, confidence").fetchall()
        assert sorted(zip(x, y, strict=True)) == sorted(rules)
    assert page.locator("#scatter .scatterlayer .point").count() == len(shop.shortlist)


def test_markup_stays_text(browser, con, tmp_path):
    con.execute(
        """CREATE TABLE "<b>" AS SELECT n AS tid, $1[n % 3 * 2 + side] AS item, $1[1] AS "<i>"
        FROM range(90) AS baskets(n), (VALUES (1), (2)) AS sides(side)""",
        [MARKUP],
    )
    run = concise_sql.mine('"<b>"', db=con, transaction="tid", item="item", by="<i>", min_count=5)
    with visited(browser, run.report(tmp_path / "page.html", title=MARKUP[0])) as page:
        assert page.title() == page.inner_text("h1") == MARKUP[0]
        assert set(page.locator("#rules .item").all_text_contents()) == set(MARKUP)
        assert set(page.locator("#graph .node text").all_text_contents()) == set(MARKUP)
        assert page.locator("main :is(img, a, script), main b:not(.bars b)").count() == 0
        for item in MARKUP[0], MARKUP[3], MARKUP[5]:
            page.fill("#search", item)
            page.evaluate("Plotly.Fx.hover('scatter', [{curveNumber: 0, pointNumber: 0}])")
            tip = page.locator("#scatter .hovertext")
            playwright.expect(tip).to_contain_text(item.split()[-1])
        page.fill("#search", MARKUP[0])
        page.locator("#graph .node", has_text=MARKUP[0]).click()
        assert page.inner_text("#focus") == f"{MARKUP[0]} ✕"


def test_a_page_that_holds_some_of_each_segment_says_so(browser, fixtures, tmp_path):
    run = concise_sql.mine(fixtures / "shop.csv", by="store", min_support=0.02)
    with visited(browser, run.report(tmp_path / "page.html", top=12)) as page:
        assert f"holds {len(listed(page))} of {len(run.shortlist)} rules" in page.inner_text("#cut")
        page.select_option("#segment", index=2)
        station = ids(run.shortlist, "store = 'station'")
        assert set() < set(listed(page)) < set(station)
        assert f"of {len(station)} rules" in page.inner_text("#cut")
        assert page.inner_text("#positive-findings").startswith("In store station, baskets with")


def test_rules_that_missed_the_shortlist_come_with_a_caution(browser, tmp_path):
    run = concise_sql.mine([["a", "b"], ["a", "b"], ["b"], ["c"]], min_count=2)
    with visited(browser, run.report(tmp_path / "page.html")) as page:
        assert page.is_visible(".caution")
        assert sorted(listed(page)) == ids(run.rules) != []


def test_without_scripts_it_shows_the_summary(browser, shop, tmp_path):
    with visited(browser, shop.report(tmp_path / "page.html"), java_script_enabled=False) as page:
        assert shop.best_rules(1)[0]["rule"] in page.inner_text("main")
