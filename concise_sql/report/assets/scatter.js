// Support against confidence.

// Marks are SVG, which works without a graphics card and slows down past this many.
const MOST_MARKS = 5000;

// Plotly reads tags and entities in its text.
const forPlotly = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
const wrapped = (text) => text.match(/\S.{0,70}(?=\s|$)|\S{1,71}/gsu) ?? [];

function drawScatter(matching) {
  const rules = matching.slice(0, MOST_MARKS);
  const style = getComputedStyle(document.body);
  const colour = (name) => style.getPropertyValue(`--${name}`).trim();
  const kinds = [["positive", "go together", "circle"], ["negative", "avoid each other", "diamond"]];
  const traces = kinds.map(([sign, name, symbol]) => {
    const own = rules.filter((rule) => signOf(rule) === sign);
    return {
      name,
      mode: "markers",
      x: own.map((rule) => rule.support),
      y: own.map((rule) => rule.confidence),
      text: own.map((rule) => linesOf(rule).flatMap(wrapped).map(forPlotly).join("<br>")),
      hoverinfo: "text",
      marker: {
        symbol,
        color: colour(sign),
        size: own.map((rule) => 5 + 13 * Math.sqrt(rule.llr / (rules[0].llr || 1))),
        opacity: rules.length > 500 ? 0.4 : 0.65,
        line: { color: "#fff", width: 0.5 },
      },
    };
  });
  const axis = (text) => ({ title: { text, standoff: 12 }, gridcolor: colour("line"), zeroline: false });
  const supports = rules.map((rule) => rule.support);
  const isWide = Math.max(...supports) > 8 * Math.min(...supports);
  const cut = rules.length < matching.length ? ` (the strongest ${number(rules.length)} rules)` : "";
  const layout = {
    font: { family: style.fontFamily, color: colour("soft") },
    margin: { l: 64, r: 8, t: 30, b: 50 },
    xaxis: {
      ...axis(`Support: the share of ${plural} in which the rule holds${cut}`),
      ...(isWide ? { type: "log", dtick: "D2" } : { type: "linear" }),
      tickformat: ".3~%",
    },
    yaxis: { ...axis("Confidence"), tickformat: ".3~%", range: [0, 1.05] },
    legend: { orientation: "h", x: 1, xanchor: "right", y: 1, yanchor: "bottom", itemsizing: "constant" },
    showlegend: true,
    hovermode: "closest",
    hoverlabel: { align: "left", bgcolor: "#fff", font: { color: colour("ink") } },
  };
  Plotly.react("scatter", traces, layout, { displayModeBar: false, responsive: true });
}
