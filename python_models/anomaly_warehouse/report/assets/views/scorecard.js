// Every strategy and its verdict.

const OWN_SOURCES = ["own", "signal"];
// Best first, with the tone of each badge.
const VERDICTS = new Map([
  ["real", "good"],
  ["real_before_costs", "good"],
  ["survivors_only", "doubtful"],
  ["lost_to_costs", "doubtful"],
  ["faded", "doubtful"],
  ["explained", "doubtful"],
  ["unproven", "doubtful"],
  ["known_anomaly", "doubtful"],
  ["suspected_leak", "bad"],
  ["wrong_sign", "bad"],
  ["no_evidence", ""],
  ["too_short", ""],
]);
// Kept while the reader is away on a tear sheet.
const scorecardState = {};

views.set("scorecard", { title: "Scorecard", render: scorecardView });

const isOwn = (row) => OWN_SOURCES.includes(row.source);
const verdictBadge = (label, row) =>
  element("span", { className: `badge ${VERDICTS.get(row.verdict) ?? ""}`, title: row.verdict_text }, label);

/** Own strategies first, then by verdict, then by what to expect. */
async function rankedStrategies() {
  const rows = sortedBy(sortedBy(await mart("strategy_scorecard"), "expected_sharpe", -1), "expected_net_sharpe", -1);
  const ranked = ordered(rows, "verdict", [...VERDICTS.keys()]);
  return [...ranked.filter(isOwn), ...ranked.filter((row) => !isOwn(row))];
}

const searchText = (row) => `${row.strategy_id} ${row.name} ${row.verdict_label}`;

/** The name, and under it what tells it from others of that name. */
function strategyName(id, row) {
  const origin = id.endsWith(`:${row.name}`) ? id.slice(0, -row.name.length - 1) : id;
  return [strategyLink(id, row.name), element("small", { className: "name" }, origin)];
}

async function scorecardView() {
  const rows = await rankedStrategies();
  const title = heading("Scorecard", "Is it real, is it new, and what will you get? Choose a strategy for its tear sheet, or point at a column for its meaning.");
  if (!rows.length) return [title, note("This build has no strategies."), section(null, gaps("published"))];
  const own = rows.filter(isOwn);
  const tally = (label, test) => [
    label,
    count(rows.filter(test).length),
    own.length ? `${count(own.filter(test).length)} of yours` : `${percent0(rows.filter(test).length / rows.length)} of all`,
  ];
  const verdicts = (...names) => (row) => names.includes(row.verdict);
  return [
    title,
    tiles(
      ["Strategies", count(rows.length), own.length ? `${count(own.length)} of yours, listed first` : "None of your own yet"],
      tally("Real after costs", verdicts("real")),
      tally("Real, costs unknown", verdicts("real_before_costs")),
      own.length > 0 && ["Not new", count(own.filter(verdicts("known_anomaly", "explained")).length), "Of yours"],
      tally("Faded or lost to costs", verdicts("faded", "lost_to_costs")),
      tally("Too little evidence", verdicts("unproven", "no_evidence", "too_short")),
      tally("Suspected leaks", (row) => row.is_suspected_leak),
    ),
    section(null, tableCard({ title: "", source: "strategy_scorecard", wide: true }, rows, [
      ["strategy_id", "Strategy", strategyName],
      ["verdict_label", "Verdict", verdictBadge],
      ["n_months", "Months", count],
      ["gross_sharpe", "Gross Sharpe", fixed2],
      ["net_sharpe", "Net Sharpe", fixed2],
      ["expected_sharpe", "Expected Sharpe", stacked(fixed2, (row) => range(fixed2, row.expected_sharpe_lower, row.expected_sharpe_upper))],
      ["expected_net_sharpe", "Expected net", fixed2],
      ["alpha", "Alpha a month", stacked(percent2, (row) => row.alpha_t_stat != null && `t ${fixed2(row.alpha_t_stat)}`)],
      ["turnover", "Monthly turnover", percent0],
      ["break_even_cost_bps", "Break\u2011even cost, bp", count],
      ["holm_p_value", "Holm\u00a0p", pValue],
      ["deflated_sharpe", "Deflated Sharpe confidence", probability],
      ["current_regime", "Regime", (regime) => (regime == null ? DASH : onOff({ on: true, off: false }[regime]))],
      ["nearest_anomaly", "Nearest anomaly", (name, row) => name == null ? DASH : [
        strategyLink(row.nearest_strategy_id, name),
        element("small", {}, `correlation ${fixed2(row.nearest_correlation)}`),
      ]],
    ], {
      pageSize: 25,
      state: scorecardState,
      search: searchText,
      filters: [["Source", "source", words], ["Sort spec", "sort_spec"], ["Verdict", "verdict_label"]],
    })),
  ];
}
