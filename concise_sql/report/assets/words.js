// The data, and a rule in plain words. Users' text reaches the page only as text nodes.

const data = JSON.parse(document.getElementById("data").textContent);
const names = new Map(data.items.map(({ item, name }) => [item, name]));
const plural = `${data.noun}s`;
const isSegmented = data.segmentColumns.length > 0;

const byId = (id) => document.getElementById(id);
const signOf = (rule) => (rule.negative ? "negative" : "positive");
const itemsOf = (rule) => [...rule.antecedent, ...rule.consequent];

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

function element(tag, attributes, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

const formats = [0, 1, 2].map((digits) =>
  new Intl.NumberFormat("en", { minimumFractionDigits: digits, maximumFractionDigits: digits }));
const number = (value, digits = 0) => formats[digits].format(value);

// Only "all" reads as 100%, and only "none" as 0%.
function percent(share) {
  const value = 100 * share;
  if (value > 99.9 && value < 100) return ">99.9%";
  if (value > 0 && value < 0.01) return "<0.01%";
  if (value === 0 || value === 100) return `${value}%`;
  return `${number(value, value < 1 ? 2 : value < 10 || value >= 99.5 ? 1 : 0)}%`;
}

// How often the consequent's items occur, with the antecedent and in all transactions. A reader
// takes "2%, against 20%" more easily than a negative rule's own "98%, against 80%".
function occurrence(rule) {
  const { n } = data.segments[rule.segment];
  const together = rule.negative ? rule.p - rule.r : rule.r;
  const overall = (rule.negative ? n - rule.q : rule.q) / n;
  return { together, here: together / rule.p, overall, expected: rule.p * overall };
}

function verbOf(rule) {
  if (rule.r === rule.p) return rule.negative ? "never have" : "always have";
  return rule.negative ? "less often have" : "more often have";
}

// The parts of the sentence; `item` and `verb` dress theirs.
function sentence(rule, item = (key) => names.get(key), verb = (words) => words) {
  const listed = (keys) =>
    keys.flatMap((key, i) => [i === 0 ? "" : i === keys.length - 1 ? " and " : ", ", item(key)]);
  const all = ["", "", "both "][rule.consequent.length] ?? "all of ";
  const subject = isSegmented
    ? `In ${data.segmentColumns.join(", ")} ${data.segments[rule.segment].name}, ${plural}`
    : plural[0].toUpperCase() + plural.slice(1);
  return [
    `${subject} with `, ...listed(rule.antecedent),
    " ", verb(verbOf(rule)), ` ${all}`, ...listed(rule.consequent),
  ];
}

function evidence(rule) {
  const { together, expected } = occurrence(rule);
  const byChance = number(expected, expected < 10 ? 1 : 0);
  return `${number(together)} of ${number(rule.p)} do, where chance would give ${byChance}`;
}

const linesOf = (rule) => [sentence(rule).join(""), evidence(rule)];
