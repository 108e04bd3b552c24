// Values as text. An unknown value is a dash, never a zero.

const DASH = "–";

function numberFormat(digits, options = {}) {
  const formatter = new Intl.NumberFormat("en-US", {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    signDisplay: "negative",
    ...options,
  });
  return numeric((value) => formatter.format(value).replace("-", "−"));
}

/** Marks a format whose column is aligned and sorted as numbers. */
function numeric(format) {
  return Object.assign((value, row) => (value == null ? DASH : format(value, row)), { isNumeric: true });
}

const count = numberFormat(0);
const fixed1 = numberFormat(1);
const fixed2 = numberFormat(2, { useGrouping: false });
const fixed3 = numberFormat(3);
const percent0 = numberFormat(0, { style: "percent" });
const percent1 = numberFormat(1, { style: "percent" });
const percent2 = numberFormat(2, { style: "percent" });
const pValue = numeric((value) => (value < 0.001 ? "<0.001" : fixed3(value)));
const probability = numeric((value) => (value > 0.99 ? ">99%" : value < 0.01 ? "<1%" : percent0(value)));
const text = (value) => (value == null ? DASH : String(value));
const yesNo = (value) => (value == null ? DASH : value ? "Yes" : "No");
const month = (date) => (date == null ? DASH : date.slice(0, 7));
const capital = (phrase) => phrase.charAt(0).toUpperCase() + phrase.slice(1);

const PERIODS = ["full", "in_sample", "post_sample", "post_publication"];
const LABELS = new Map(Object.entries({
  full: "Full history",
  post_sample: "Post-sample",
  post_publication: "Post-publication",
  capm: "CAPM",
  ff3: "FF3",
  ff5: "FF5",
  ff5_umd: "FF5 + momentum",
  t_stat: "t-statistic",
  low_t_stat: "Low t-statistic",
  trimmed_sharpe: "Trimmed Sharpe",
  osap: "OSAP",
  jkp: "JKP",
  own: "Own backtest",
  signal: "Own signal",
  meta: "Meta-anomaly",
}));

/** One of the warehouse's own codes in words. Users' names never pass through it. */
const words = (code) => (code == null ? DASH : LABELS.get(code) ?? capital(code.replaceAll("_", " ")));

const aYear = (value) => value != null && `Return ${percent1(value)} a year`;
const range = (format, low, high) => (low == null ? "" : `${format(low)} to ${format(high)}`);

/** A figure followed by a quieter one from the same row. */
function withAside(format, aside) {
  return numeric((value, row) => [format(value), " ", element("small", {}, aside(row))]);
}

const withT = (format, column) =>
  withAside(format, (row) => (row[column] == null ? "" : `(${fixed2(row[column])})`));

const withInterval = (format, column) =>
  withAside(format, (row) =>
    row[`${column}_low`] == null ? "" : `[${format(row[`${column}_low`])}, ${format(row[`${column}_high`])}]`);

/** The same, one above the other. */
function stacked(format, aside) {
  return numeric((value, row) => [format(value), element("small", { className: "under" }, aside(row))]);
}

const hedging = (isHedged) => (isHedged ? "Market-hedged" : "Raw");
const ON_MEANS = "A series gets a call only if it shows two lasting regimes whose intercepts differ. On means that the likelier one's is positive and significant at 5%.";
const onOff = (isOn) => (isOn == null ? "No call" : element("span", { className: isOn ? "badge good" : "badge" }, isOn ? "On" : "Off"));
