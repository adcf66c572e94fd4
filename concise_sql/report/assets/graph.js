// The implicative graph. An arrow is a rule from one item to one item. A longer rule gets none:
// "a and b -> c" does not mean that a alone says anything about c.

const MOST_LINKS = { positive: 32, negative: 8 };
const MOST_SPOKES = { positive: 12, negative: 12 };
const LONGEST_LABEL = 34;

function shape(tag, attributes, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

// One link for each pair of items and sign, strongest first, with its rules in both directions.
function linksOf(rules) {
  const links = new Map();
  for (const rule of rules) {
    const ends = itemsOf(rule);
    if (ends.length > 2) continue;
    const key = JSON.stringify([rule.negative, ...[...ends].sort()]);
    if (!links.has(key)) links.set(key, { ends, sign: signOf(rule), rules: [rule] });
    const link = links.get(key);
    if (link.rules.length === 1 && ends[0] !== link.ends[0]) link.rules.push(rule);
  }
  return [...links.values()];
}

// Each sign has its own share, so that the weaker one still shows.
function strongestLinks(links, most) {
  const hasBoth = new Set(links.map((link) => link.sign)).size > 1;
  const left = hasBoth ? { ...most } : { [links[0]?.sign]: most.positive + most.negative };
  return links.filter(({ sign }) => left[sign]-- > 0);
}

function hubOf(links) {
  if (links.length < 5) return undefined;
  return links[0].ends.find((item) => links.every((link) => link.ends.includes(item)));
}

function drawGraph(rules, focus) {
  const all = linksOf(rules);
  const hub = focus ?? hubOf(all);
  const links = strongestLinks(all, hub === undefined ? MOST_LINKS : MOST_SPOKES);
  const svg = byId("graph");
  svg.replaceChildren(shape("defs", {}, arrowhead("positive"), arrowhead("negative")));
  svg.toggleAttribute("hidden", links.length === 0);
  byId("graph-note").textContent = graphNote(links.length, all.length, focus);
  if (links.length === 0) return;

  const bySign = links.toSorted((a, b) => b.sign.localeCompare(a.sign));
  const items = new Set(bySign.flatMap((link) => link.ends));
  const nodes = new Map([...items].map((item) => [item, addNode(svg, item, item === focus)]));
  for (const link of links) [link.from, link.to] = link.ends.map((item) => nodes.get(item));
  const spokes = [...nodes.values()].filter((node) => node.item !== hub);
  const positives = links.filter((link) => link.sign === "positive").length;
  const onTheLeft = positives > 0 && positives < spokes.length ? positives : Math.ceil(spokes.length / 2);
  const size = hub === undefined
    ? layOut(spokes, links)
    : layOutStar(nodes.get(hub), spokes.slice(0, onTheLeft), spokes.slice(onTheLeft));
  svg.setAttribute("viewBox", `0 0 ${size.width} ${size.height}`);
  const edges = links.map((link) => edgeOf(link, links[0].rules[0].llr, hub === undefined ? spokes : []));
  svg.firstChild.after(...edges);
  for (const node of nodes.values()) {
    node.shape.setAttribute("transform", `translate(${node.x} ${node.y})`);
    node.shape.onmouseenter = () =>
      edges.forEach((edge, i) => edge.classList.toggle("near", links[i].ends.includes(node.item)));
    node.shape.onmouseleave = () => edges.forEach((edge) => edge.classList.remove("near"));
  }
}

function graphNote(shown, total, focus) {
  if (total === 0) return "None of these rules links one item to one other item, so there is nothing to draw.";
  const links = total === 1 ? "link" : "links";
  const counted = shown < total ? `${shown} strong links of ${number(total)}` : `${total} ${links}`;
  const click = focus === undefined ? "Click an item to focus on it." : "Click the dark item to see all again.";
  return `${counted} between single items; thicker means more evidence. ${click}`;
}

function arrowhead(sign) {
  const size = { viewBox: "0 0 10 10", markerWidth: 9, markerHeight: 9, markerUnits: "userSpaceOnUse" };
  const place = { refX: 7, refY: 5, orient: "auto-start-reverse" };
  return shape("marker", { id: `${sign}-head`, class: sign, ...size, ...place },
    shape("path", { d: "M0 0L10 5L0 10z" }));
}

function addNode(svg, item, isFocused) {
  const name = names.get(item);
  const letters = [...name];
  const label = letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 1).join("")}…` : name;
  const text = shape("text", {}, label);
  const attributes = { class: `node${isFocused ? " focused" : ""}`, "data-item": item, tabindex: 0, role: "button" };
  const group = svg.appendChild(shape("g", attributes, shape("title", {}, name), text));
  const width = Math.max(text.getComputedTextLength() + 18, 34);
  text.before(shape("rect", { x: -width / 2, y: -NODE_HEIGHT / 2, width, height: NODE_HEIGHT, rx: 7 }));
  return { item, width, shape: group };
}

function edgeOf({ from, to, sign, rules }, topLlr, obstacles) {
  const bend = bendOf(from, to, obstacles);
  const head = `url(#${sign}-head)`;
  return shape("path", {
    class: `edge ${sign}`,
    d: bend ? `M${rim(from, bend)}Q${bend.x},${bend.y} ${rim(to, bend)}` : `M${rim(from, to)}L${rim(to, from)}`,
    "stroke-width": 1 + 2.2 * Math.sqrt(rules[0].llr / (topLlr || 1)),
    "marker-end": head,
    "marker-start": rules.length > 1 ? head : "none",
  }, shape("title", {}, rules.map((rule) => linesOf(rule).join("\n")).join("\n\n")));
}

// A line that passed behind another item would seem to end there. This is the control point of the
// gentlest curve that passes the fewest; undefined for a straight line.
function bendOf(from, to, nodes) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const curves = [0, 30, -30, 60, -60, 95, -95, 135, -135].map((offset) => {
    const share = offset / Math.hypot(dx, dy);
    const bend = { x: from.x + dx / 2 - share * dy, y: from.y + dy / 2 + share * dx };
    const at = (t, axis) => (1 - t) ** 2 * from[axis] + 2 * t * (1 - t) * bend[axis] + t ** 2 * to[axis];
    const points = Array.from({ length: 40 }, (_, i) => [at(i / 40, "x"), at(i / 40, "y")]);
    const passed = nodes.filter((node) => node !== from && node !== to && points.some(([x, y]) =>
      Math.abs(x - node.x) < node.width / 2 + 4 && Math.abs(y - node.y) < NODE_HEIGHT / 2 + 4));
    return { bend: offset ? bend : undefined, passed: passed.length };
  });
  return curves.reduce((best, curve) => (curve.passed < best.passed ? curve : best)).bend;
}

// Where the line towards another node leaves this one's box.
function rim(node, other) {
  if (node.port) return [node.port.x + 4 * Math.sign(other.x - node.x), node.port.y];
  const target = other.port ?? other;
  const [dx, dy] = [target.x - node.x, target.y - node.y];
  // Spokes end on a ring about the hub, so that their heads do not pile up.
  const share = other.port
    ? (node.width / 2 + 26) / Math.hypot(dx, dy)
    : Math.min((node.width / 2 + 4) / Math.abs(dx), (NODE_HEIGHT / 2 + 4) / Math.abs(dy));
  return [node.x + share * dx, node.y + share * dy];
}
