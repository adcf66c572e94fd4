// The filters, and the findings and table that follow them.

const FINDINGS = 5;
const FIRST_ROWS = 15;
const MORE_ROWS = 100;

const view = { focus: undefined, key: "llr", isDescending: true, rows: FIRST_ROWS, rules: [] };
const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const searchable = new Map(data.items.map(({ item, name }) => [item, folded(`${name}\n${item}`)]));
for (const rule of data.rules) rule.text = sentence(rule).join("");

function describe(rule) {
  const item = (key) =>
    element("span", { class: "item", "data-item": key, role: "button", tabindex: 0 }, names.get(key));
  const verb = (words) => element("span", { class: "verb" }, words);
  return [
    element("p", {}, ...sentence(rule, item, verb)),
    element("p", { class: "hint" }, rule.list === "bases" ? `${evidence(rule)} · ${rule.basis}` : evidence(rule)),
  ];
}

// The strongest rules that each bring a new item, and counts of their own: one cluster of items,
// or one fact under several names, must not take every place.
function drawFindings(sign) {
  const seen = new Set();
  const rules = [];
  for (const rule of view.rules) {
    if (rules.length === FINDINGS) break;
    if (signOf(rule) !== sign || itemsOf(rule).every((item) => seen.has(item))) continue;
    if (rules.some((other) => ["segment", "p", "q", "r"].every((key) => other[key] === rule[key]))) continue;
    for (const item of itemsOf(rule)) seen.add(item);
    rules.push(rule);
  }
  const longest = Math.max(...rules.map(occurrence).flatMap(({ here, overall }) => [here, overall]));
  const bar = (share) => element("i", { style: `width: ${(100 * share) / longest}%` });
  const findings = rules.map((rule) => {
    const { here, overall } = occurrence(rule);
    return element("li", {},
      element("div", {}, ...describe(rule)),
      element("div", { class: "bars", "aria-hidden": true },
        bar(here), element("b", {}, percent(here)), bar(overall), element("span", {}, percent(overall))));
  });
  const list = byId(`${sign}-findings`);
  list.replaceChildren(...findings);
  list.parentNode.hidden = findings.length === 0;
}

function drawTable() {
  const { key, isDescending } = view;
  const collator = new Intl.Collator(undefined, { numeric: true });
  const rising = key === "text" ? (a, b) => collator.compare(a.text, b.text) : (a, b) => a[key] - b[key];
  const shown = view.rules.toSorted(isDescending ? (a, b) => rising(b, a) : rising).slice(0, view.rows);
  byId("rules").tBodies[0].replaceChildren(...shown.map(rowOf));
  for (const heading of byId("rules").tHead.rows[0].cells) {
    heading.ariaSort = heading.dataset.key !== key ? null : isDescending ? "descending" : "ascending";
  }
  byId("more").hidden = shown.length === view.rules.length;
  byId("matches").textContent = `Showing ${number(shown.length)} of ${number(view.rules.length)}`;
}

function rowOf(rule) {
  // A negative rule counts the transactions that lack its consequent.
  const lacking = () => (rule.negative ? [element("p", { class: "hint" }, "without")] : []);
  return element("tr", { class: signOf(rule), "data-id": rule.id, title: `rule_id ${rule.id}` },
    element("td", {}, ...describe(rule)),
    ...(isSegmented ? [element("td", { class: "text" }, data.segments[rule.segment].name)] : []),
    element("td", {}, number(rule.r), ...lacking()),
    element("td", {}, percent(rule.support)),
    element("td", {}, percent(rule.confidence), ...lacking()),
    element("td", {}, number(rule.lift, 2)),
    element("td", {}, number(rule.llr)));
}

function refresh() {
  const [list, sign, segment] = ["list", "sign", "segment"].map((id) => byId(id).value);
  const words = folded(byId("search").value).split(/\s+/).filter(Boolean);
  const isChosen = (index) => segment === "" || index === Number(segment);
  const held = data.rules.filter((rule) => rule.list === list && isChosen(rule.segment));
  view.rows = FIRST_ROWS;
  view.rules = held.filter((rule) =>
    (sign === "" || sign === signOf(rule))
    && (view.focus === undefined || itemsOf(rule).includes(view.focus))
    && words.every((word) => itemsOf(rule).some((item) => searchable.get(item).includes(word))));

  const total = data.segments.reduce((sum, counts, index) => sum + (isChosen(index) ? counts[list] : 0), 0);
  const notes = [
    view.rules.length === 0 && "No rule matches.",
    held.length < total && `This page holds ${number(held.length)} of ${number(total)} rules: the strongest `
      + "of each kind. Search and sorting cover those; the database has them all.",
  ].filter(Boolean);
  Object.assign(byId("cut"), { hidden: notes.length === 0, textContent: notes.join(" ") });
  Object.assign(byId("focus"), { hidden: view.focus === undefined, textContent: `${names.get(view.focus)} ✕` });
  for (const id of ["graph-card", "scatter-card"]) byId(id).hidden = view.rules.length === 0;
  drawFindings("positive");
  drawFindings("negative");
  drawGraph(view.rules, view.focus);
  drawTable();
  if (view.rules.length > 0) drawScatter(view.rules);
}

// Cards change height, so the one that was clicked is kept where it was.
function focusOn(item, card) {
  const before = card?.getBoundingClientRect().top;
  view.focus = item === view.focus ? undefined : item;
  byId("search").value = "";
  refresh();
  if (card) scrollBy(0, card.getBoundingClientRect().top - Math.max(before, 60));
}

function onItem(event) {
  const target = event.target.closest("[data-item]");
  if (!target) return;
  event.preventDefault();
  focusOn(target.dataset.item, target.closest(".card"));
}

document.addEventListener("click", onItem);
document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" || event.key === " ") onItem(event);
  if (event.key === "Escape" && view.focus !== undefined) focusOn(undefined);
});
byId("focus").onclick = () => focusOn(undefined);
byId("more").onclick = () => {
  view.rows += MORE_ROWS;
  drawTable();
};
byId("rules").tHead.onclick = (event) => {
  const { key } = event.target.closest("th").dataset;
  view.isDescending = key === view.key ? !view.isDescending : key !== "text" && key !== "segment";
  view.key = key;
  drawTable();
};
for (const id of ["search", "segment", "sign", "list"]) byId(id).oninput = refresh;

byId("segment").append(new Option("Every segment", ""));
data.segments.forEach(({ name, n }, index) => byId("segment").append(new Option(`${name} (${number(n)} ${plural})`, index)));
byId("explorer").hidden = false;
refresh();
