// Charts, drawn by Plotly.

const BLUE = "#2563a8";
const ORANGE = "#d9731a";
const GREY = "#8792a2";
const GREEN = "#23856d";
const PURPLE = "#7a56a6";
const RED = "#b93c3c";
const PALETTE = [BLUE, ORANGE, GREEN, PURPLE, RED, GREY, "#2b9fb8", "#a38415"];

const faint = (colour, opacity = 0.15) =>
  `rgba(${[1, 3, 5].map((i) => parseInt(colour.slice(i, i + 2), 16))},${opacity})`;

/** Plotly reads tags and entities in labels. */
const plain = (label) =>
  String(label).replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

const PERCENT = { tickformat: ".1~%", hoverformat: ".2%" };
const RATIO = { hoverformat: ".2f" };
const DATES = { type: "date", hoverformat: "%b %Y", showgrid: false };
const YEARS = { tickformat: "d", hoverformat: "d", showgrid: false };
const CATEGORIES = { type: "category", showgrid: false, zeroline: false };

/** It is packed like the data, so that a view without charts does not wait for it. */
const loadPlotly = () => block("plotly", (source) => document.head.append(element("script", {}, source)));

/** Charts wait here until their view is on the page, where they have a size. */
const undrawn = [];

/** Null if no trace has a value. Names, point labels and categories are made plain here. */
function chart(allTraces, { x = {}, y = {}, height = 300, ...layout } = {}) {
  const traces = present(allTraces)
    .filter((trace) => (trace.y ?? trace.x).some((value) => value != null))
    .map((trace) => ({
      ...trace,
      name: plain(trace.name ?? ""),
      ...(trace.text && { text: trace.text.map(plain) }),
      ...(x.type === "category" && { x: trace.x.map(plain) }),
      ...(y.type === "category" && { y: trace.y.map(plain) }),
    }));
  if (!traces.length) return null;
  const node = box("chart");
  node.style.height = `${height}px`;
  undrawn.push(async () => {
    await loadPlotly();
    await Plotly.newPlot(node, traces, {
      font: { family: getComputedStyle(document.body).fontFamily, size: 12, color: "#3d4858" },
      margin: { l: 10, r: 14, t: 30, b: 10 },
      colorway: PALETTE,
      showlegend: traces.some((trace) => trace.name && trace.showlegend !== false),
      legend: { orientation: "h", x: 0, y: 1, yanchor: "bottom", traceorder: "normal" },
      hovermode: "x unified",
      hoverlabel: { namelength: -1 },
      xaxis: axis(x),
      yaxis: axis(y),
      ...layout,
      ...(build.is_simulated && { title: SIMULATED }),
    }, {
      responsive: true,
      displaylogo: false,
      modeBarButtons: [["resetScale2d", "toImage"]],
      toImageButtonOptions: { scale: 2, filename: "chart" },
    });
    node.on("plotly_click", ({ points: [point] }) => {
      if (build.groupOf.has(point.customdata)) location.hash = strategyAddress(point.customdata);
    });
  });
  return node;
}

// Inside the chart, so that a saved picture keeps the label.
const SIMULATED = {
  text: "Simulated data",
  x: 0.995,
  y: 0.005,
  xanchor: "right",
  yanchor: "bottom",
  automargin: true,
  pad: { t: 4, b: 2 },
  font: { size: 11, color: "#9a6700" },
};

function axis({ title, ...options }) {
  return {
    automargin: true,
    gridcolor: "#edf0f4",
    zerolinecolor: "#b9c1cd",
    ticklabelstandoff: 4,
    title: { text: title, standoff: 8, font: { size: 12, color: "#667285" } },
    ...options,
  };
}

/** A log axis with round labels, few enough to read whatever the span of the values. */
function logAxis(values, options = {}) {
  const logs = values.filter((value) => value > 0 && value < Infinity).map(Math.log10);
  const low = Math.floor(logs.reduce((a, b) => Math.min(a, b), 0));
  const span = logs.reduce((a, b) => Math.max(a, b), 0) - logs.reduce((a, b) => Math.min(a, b), 0);
  if (span < 0.9) return { type: "log", ...options };
  const step = Math.ceil(span / 7);
  const tickvals = Array.from({ length: 10 }, (_, i) => (Math.floor(low / step) + i) * step)
    .flatMap((power) => (span < 3.2 ? [1, 2, 5] : [1]).map((digit) => Number(`${digit}e${power}`)));
  const label = (value) => Math.abs(Math.log10(value)) > 6
    ? value.toExponential()
    : value.toLocaleString("en-US", { maximumFractionDigits: 6 });
  return { type: "log", tickvals, ticktext: tickvals.map(label), ...options };
}

/** A line that breaks at unknown values, with a dot for a value that has no neighbour. */
function line(name, x, y, color, { dash, width = 2, ...rest } = {}) {
  const isAlone = y.map((value, i) => value != null && y[i - 1] == null && y[i + 1] == null);
  return {
    name,
    x,
    y,
    mode: isAlone.includes(true) ? "lines+markers" : "lines",
    line: { color, dash, width },
    marker: { color, size: isAlone.map((alone) => (alone ? 5 : 0)), line: { width: 0 } },
    connectgaps: false,
    ...rest,
  };
}

const curve = (name, rows, x, y, color, options) => line(name, pluck(rows, x), pluck(rows, y), color, options);

/** A curve over the band between the columns <y>_low and <y>_high. */
function banded(name, rows, x, y, color) {
  const inside = known(rows, `${y}_low`);
  const back = [...inside].reverse();
  return [
    {
      x: [...pluck(inside, x), ...pluck(back, x)],
      y: [...pluck(inside, `${y}_low`), ...pluck(back, `${y}_high`)],
      mode: "none",
      fill: "toself",
      fillcolor: faint(color),
      hoverinfo: "skip",
      showlegend: false,
      legendgroup: name,
    },
    curve(name, rows, x, y, color, { legendgroup: name }),
  ];
}

/** One dot a strategy, which opens its tear sheet. */
function dots(name, rows, x, y, color) {
  return {
    name,
    x: pluck(rows, x),
    y: pluck(rows, y),
    text: pluck(rows, "strategy_id"),
    customdata: pluck(rows, "strategy_id"),
    mode: "markers",
    marker: { color: faint(color, 0.55), size: rows.length > 500 ? 4 : 7 },
    hovertemplate: "%{text}<br>%{x}, %{y}<extra></extra>",
  };
}

const bars = (name, x, y, color, options) => ({ type: "bar", name, x, y, marker: { color }, ...options });

/** Error bars from the columns <column>_low and <column>_high. */
function whiskers(rows, column) {
  const distance = (end) => rows.map((row) =>
    row[`${column}_${end}`] == null ? NaN : Math.abs(row[`${column}_${end}`] - row[column]));
  return { array: distance("high"), arrayminus: distance("low"), color: "#1b2533", thickness: 1.2, width: 3 };
}

/** intercept + slope x across the given xs. */
function straight(name, xs, intercept, slope, color, dash) {
  if (!xs.length) return null;
  const ends = [largest(xs, (x) => -x), largest(xs, (x) => x)];
  return line(name, ends, ends.map((x) => intercept + slope * x), color, { dash, width: 1.5, hoverinfo: "skip" });
}

/** A labelled vertical line. */
function marker(x, label, side = "left") {
  return {
    type: "line",
    x0: x,
    x1: x,
    yref: "paper",
    y0: 0,
    y1: 1,
    line: { color: GREY, width: 1, dash: "dot" },
    label: { text: label, textposition: "end", textangle: 0, xanchor: side, yanchor: "top", font: { size: 11 } },
  };
}
