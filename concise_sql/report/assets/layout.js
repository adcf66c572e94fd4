// Places the graph's nodes, which are boxes, so that none overlap. Nothing here is random.

const GRAPH_WIDTH = 1090;
const NODE_HEIGHT = 24;
const GAP = 30;
const ROW_STEP = 66;
const SPOKE = 255;

// Sets x and y of each node, and returns the drawing's size.
function layOut(nodes, links) {
  const neighbours = new Map(nodes.map((node) => [node, []]));
  for (const { from, to } of links) {
    neighbours.get(from).push(to);
    neighbours.get(to).push(from);
  }
  const hops = new Map(nodes.map((node) => [node, hopsFrom(node, neighbours)]));
  // Items with many links need more room between them.
  for (const [node, distances] of hops) {
    for (const [other, distance] of distances) {
      const degree = Math.min(neighbours.get(node).length, neighbours.get(other).length);
      distances.set(other, distance + 0.7 * (Math.sqrt(degree) - 1));
    }
  }
  const groups = [];
  for (const node of nodes) {
    if (!groups.some((group) => group.includes(node))) groups.push([...hops.get(node).keys()]);
  }
  groups.sort((a, b) => b.length - a.length);
  return shelve(groups.map((group) => spread(group, hops)));
}

function hopsFrom(start, neighbours) {
  const hops = new Map([[start, 0]]);
  for (const [node, distance] of hops) {
    for (const next of neighbours.get(node)) if (!hops.has(next)) hops.set(next, distance + 1);
  }
  return hops;
}

// Stress majorization of one connected group: distances come to match the numbers of hops.
function spread(group, hops) {
  group.forEach((node, i) => {
    const radius = Math.sqrt(i);
    Object.assign(node, { x: radius * Math.cos(2.4 * i), y: radius * Math.sin(2.4 * i) });
  });
  for (let round = 0; round < 200; round++) {
    for (const node of group) {
      let [x, y, total] = [0, 0, 0];
      for (const [other, wanted] of hops.get(node)) {
        if (other === node) continue;
        const weight = wanted ** -2;
        const scale = wanted / (Math.hypot(node.x - other.x, node.y - other.y) || 1);
        x += weight * (other.x + scale * (node.x - other.x));
        y += weight * (other.y + scale * (node.y - other.y));
        total += weight;
      }
      Object.assign(node, { x: x / total, y: y / total });
    }
  }
  turn(group);
  const widest = Math.max(...group.map((node) => node.width));
  const room = 0.75 + group.length / 24;
  const span = (axis) => Math.max(...group.map((n) => n[axis])) - Math.min(...group.map((n) => n[axis]));
  const across = Math.min(room * (0.6 * widest + 50), (GRAPH_WIDTH - widest - GAP) / (span("x") || 1));
  const down = Math.min(ROW_STEP * (1 + group.length / 20), 440 / (span("y") || 1));
  for (const node of group) Object.assign(node, { x: node.x * across, y: node.y * down });
  separate(group);
  return boxOf(group);
}

// Lays the group's longest axis across the page; a pair stands upright, to take little width.
function turn(group) {
  const mean = (value) => group.reduce((sum, node) => sum + value(node), 0) / group.length;
  const [cx, cy] = [mean((n) => n.x), mean((n) => n.y)];
  const covariance = mean((n) => (n.x - cx) * (n.y - cy));
  const excess = mean((n) => (n.x - cx) ** 2 - (n.y - cy) ** 2);
  const angle = Math.atan2(2 * covariance, excess) / 2 + (group.length <= 3 ? Math.PI / 2 : 0);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  for (const node of group) {
    const [x, y] = [node.x - cx, node.y - cy];
    Object.assign(node, { x: x * cos + y * sin, y: y * cos - x * sin });
  }
}

// From the top down, each node moves below those that it would cover.
function separate(group) {
  const placed = [];
  for (const node of [...group].sort((a, b) => a.y - b.y)) {
    for (const other of placed) {
      if (Math.abs(node.x - other.x) < (node.width + other.width) / 2 + 16) {
        node.y = Math.max(node.y, other.y + NODE_HEIGHT + 20);
      }
    }
    placed.push(node);
  }
}

function boxOf(group) {
  const left = Math.min(...group.map((node) => node.x - node.width / 2));
  const top = Math.min(...group.map((node) => node.y)) - NODE_HEIGHT / 2;
  const width = Math.max(...group.map((node) => node.x + node.width / 2)) - left + GAP;
  const height = Math.max(...group.map((node) => node.y)) + NODE_HEIGHT / 2 - top + GAP;
  return { group, left, top, width, height };
}

// Puts each group on the first shelf with room, and spaces each shelf evenly.
function shelve(boxes) {
  const width = Math.max(GRAPH_WIDTH, ...boxes.map((box) => box.width));
  const free = (shelf) => shelf.reduce((left, box) => left - box.width, width);
  const shelves = [];
  for (const box of boxes) {
    const shelf = shelves.find((candidate) => free(candidate) >= box.width);
    if (shelf) shelf.push(box);
    else shelves.push([box]);
  }
  let y = 0;
  for (const shelf of shelves) {
    const height = Math.max(...shelf.map((box) => box.height));
    const margin = free(shelf) / (shelf.length + 1);
    let x = margin;
    for (const box of shelf) {
      for (const node of box.group) {
        node.x += x + GAP / 2 - box.left;
        node.y += y + (height - box.height + GAP) / 2 - box.top;
      }
      x += box.width + margin;
    }
    y += height;
  }
  return { width, height: y };
}

// A hub in the middle, and a column on either side. Lines meet a column's nodes at their `port`.
function layOutStar(hub, left, right) {
  const step = NODE_HEIGHT + 12;
  const height = Math.max(left.length, right.length) * step + GAP;
  Object.assign(hub, { x: GRAPH_WIDTH / 2, y: height / 2 });
  for (const [side, column] of [[-1, left], [1, right]]) {
    column.forEach((node, i) => {
      node.port = { x: hub.x + side * SPOKE, y: hub.y + (i - (column.length - 1) / 2) * step };
      Object.assign(node, { x: node.port.x + (side * node.width) / 2, y: node.port.y });
    });
  }
  return { width: GRAPH_WIDTH, height };
}
