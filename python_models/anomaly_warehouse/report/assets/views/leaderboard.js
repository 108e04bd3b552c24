// The leaderboard study, for one panel.

const LEADERBOARD_LEAD = "What does searching more strategies buy? Winners are picked in sample and graded on the months that follow.";
const ANNUAL = { title: "Return a year", ...PERCENT };
const RULES = [
  "top_1", "top_4", "top_16", "bayes_top_1", "bayes_top_4", "posterior_weights", "ridge_mean_variance",
  "equal_weights_better_direction", "equal_weights",
];

views.set("leaderboard", { title: "Leaderboard", render: leaderboardView });

const costsOf = (row) => (row.basis === "gross" ? "gross" : row.cost_model);
const candidateLink = (name) => strategyLink(`own:${name}`, name);
const costsLabel = (costs) => (costs === "gross" ? "Before costs" : `Net, ${costs} costs`);
const delayLabel = (days) => (days ? `${days} day${days > 1 ? "s" : ""} late` : "No delay");

async function leaderboardView(parameters) {
  const headlines = await mart("leaderboard_headlines");
  if (!headlines.length) return emptyStudy("Leaderboard", LEADERBOARD_LEAD, "leaderboard");
  const studied = new Set(pluck(headlines, "panel"));
  const panels = ordered(await mart("leaderboard_panels"), "origin", ["own_backtests", "own_panels"])
    .filter((row) => studied.has(row.panel));
  const [panel, panelControl] = choice(parameters, "Panel", pluck(panels, "panel"));
  const [about] = where(panels, { panel });
  const isTraded = about.kind === "signals";
  const all = where(headlines, { panel }).map((row) => ({ ...row, costs: costsOf(row) }));
  const leading = all.find((row) => row.is_headline) ?? all[0];
  const [costs, costControl] = choice(parameters, "Costs", distinct(all, "costs"), {
    initial: leading.costs,
    format: costsLabel,
  });
  const [delay, delayControl] = choice(parameters, "Trading", distinct(all, "delay_days"), {
    initial: leading.delay_days,
    format: delayLabel,
  });
  const [headline = leading] = where(all, { costs, delay_days: delay });
  const key = { panel, basis: headline.basis, cost_model: headline.cost_model, delay_days: headline.delay_days };
  const curves = await mart("search_width_curves", key);
  const [topK, topControl] = choice(parameters, "Width curves hold", distinct(curves, "top_k"), {
    format: (k) => (k === 1 ? "The best" : `Best ${k}`),
  });
  const [test] = await mart("leaderboard_overfitting", { panel, basis: key.basis });
  const interval = (column) => headline[`${column}_low`] == null
    ? "Too few epochs for an interval"
    : `95% interval ${range(percent2, headline[`${column}_low`], headline[`${column}_high`])}`;

  return [
    heading("Leaderboard", LEADERBOARD_LEAD, panelControl, isTraded && [costControl, delayControl], topControl),
    tiles(
      ["The winner's backtest", percent2(headline.report), `A year, best of ${count(headline.wide_width)}`],
      ["What it then earned", percent2(headline.choice), interval("choice")],
      [`Gain from searching ${count(headline.wide_width)}, not ${count(headline.narrow_width)}`,
        percent2(headline.pick_best_gain), interval("pick_best_gain")],
      test && ["Does any strategy beat cash?", test.has_winner ? "Yes" : "Not shown",
        `p ${pValue(test.spa_p_value)}, judged at 1%. ${viewLabel(test, isTraded)}`],
      ["Candidates", count(headline.n_candidates), `${count(headline.n_epochs)} epochs`],
    ),
    note(`Members: ${about.membership} Costs: ${about.cost_source}`, about.is_paper_comparable && " Members were picked with hindsight."),
    section(null, await searchFigures(key, where(curves, { top_k: topK }), topK, isTraded)),
    section("Delay and stale prices", await delayFigures(panel)),
    section("Estimates", await leaderboardTables(key, all)),
    section(null, gaps("leaderboard")),
  ];
}

/** For tables that exist in only one view of each basis. */
function viewLabel(row, isTraded = true) {
  return isTraded ? `${costsLabel(costsOf(row))}; ${delayLabel(row.delay_days).toLowerCase()}.` : "No cost is added.";
}

async function searchFigures(key, curves, topK, isTraded) {
  const held = topK === 1 ? "The winner" : `The best ${topK}`;
  const isNet = key.basis === "net";
  const ranks = await mart("leaderboard_ranks", key);
  const grossRanks = await mart("leaderboard_ranks", { ...key, basis: "gross", cost_model: "main" });
  const rules = ordered(await mart("leaderboard_rules", { panel: key.panel, basis: key.basis }), "rule", RULES);
  const width = logAxis(pluck(curves, "width"), { title: "Strategies searched", showgrid: false });
  const earned = isNet ? ["Out of sample, net", ORANGE] : ["Out of sample", BLUE];
  return [
    card({
      title: "What the backtest reports, and what you get",
      about: `${held} of a random search of each width, with 95% intervals.`,
      source: "search_width_curves",
    }, chart([
      banded("Backtest", curves, "width", "report", GREY),
      banded(earned[0], curves, "width", "choice", earned[1]),
    ], { x: width, y: ANNUAL, height: 320 })),
    card({
      title: "The leaderboard",
      about: "Mean return at each in-sample rank, smoothed over its neighbours, with 90% bands.",
      source: "leaderboard_ranks",
    }, chart([
      banded("Backtest", ranks, "rank", "smoothed_report", GREY),
      isNet && banded("Out of sample, ranked and graded gross", grossRanks, "rank", "smoothed_choice", BLUE),
      banded(earned[0], ranks, "rank", "smoothed_choice", earned[1]),
    ], { x: logAxis(pluck(ranks, "rank"), { title: "Rank in sample", showgrid: false }), y: ANNUAL, height: 320 })),
    card({
      title: "Where the gain comes from",
      about: `${held} out of sample: gross return, less trading cost.`,
      source: "search_width_curves",
    }, isNet && chart([
      curve("Gross", curves, "width", "gross_choice", BLUE),
      curve("Cost", curves, "width", "cost", GREY),
      curve("Net", curves, "width", "choice", ORANGE),
    ], { x: width, y: ANNUAL, height: 320 })),
    card({
      title: "Is anything worth holding?",
      about: rules.length && `Each rule on the whole pool, out of sample, with 95% intervals. ${viewLabel(rules[0], isTraded)}`,
      source: "leaderboard_rules",
    }, chart([{
      x: pluck(rules, "choice"),
      y: rules.map((row) => words(row.rule)),
      error_x: whiskers(rules, "choice"),
      mode: "markers",
      marker: { color: earned[1], size: 9 },
    }], { x: ANNUAL, y: { ...CATEGORIES, autorange: "reversed" }, hovermode: "closest", height: 320 })),
  ];
}

async function delayFigures(panel) {
  const delays = await mart("leaderboard_delays", { panel, basis: "gross" });
  const leadLag = await mart("leaderboard_lead_lag", { panel });
  const stale = await mart("leaderboard_autocorrelations", { panel });
  const decades = (rows) => rows.map((row) => `${row.decade}s`);
  return [
    card({
      title: "Trading late",
      about: "The best tenth of the strategies out of sample, before costs, with 95% intervals.",
      source: "leaderboard_delays",
    }, distinct(delays, "delay_days").length > 1 && chart(
      [["no_delay", "Ranked without delay", BLUE], ["same_delay", "Ranked with the delay", GREY]].map(([ranking, name, color]) => {
        const rows = where(delays, { ranking });
        const labels = pluck(rows, "delay_days").map(delayLabel);
        return bars(name, labels, pluck(rows, "choice"), color, { error_y: whiskers(rows, "choice") });
      }), { x: CATEGORIES, y: ANNUAL })),
    card({
      title: "Buying yesterday's winners",
      about: "Relative strength per dollar of gross exposure, before costs.",
      source: "leaderboard_lead_lag",
    }, chart(distinct(leadLag, "delay_days").map((delay_days, i) => {
      const rows = where(leadLag, { delay_days });
      return bars(delayLabel(delay_days), decades(rows), pluck(rows, "annual_return"), PALETTE[i]);
    }), { x: CATEGORIES, y: ANNUAL })),
    card({
      title: "Daily autocorrelation by size",
      about: "Stale prices show as a correlation with the day before.",
      source: "leaderboard_autocorrelations",
    }, chart([1, 2, 3, 4, 5].map((size_quintile) => {
      const rows = where(stale, { size_quintile });
      const name = { 1: "Smallest", 5: "Biggest" }[size_quintile] ?? size_quintile;
      return bars(name, decades(rows), pluck(rows, "autocorrelation"), faint(BLUE, 0.1 + 0.18 * size_quintile));
    }), { x: CATEGORIES, y: { title: "Autocorrelation", ...RATIO } })),
    tableCard({
      title: "Bid-ask bounce",
      about: "A profit on closing prices that quote midpoints lack cannot be traded.",
      source: "leaderboard_midpoints",
    }, await mart("leaderboard_midpoints", { panel }), [
      ["candidate", "Strategy"],
      ["delay_days", "Delay", count],
      ["close_return", "On closes", percent2],
      ["midpoint_return", "On midpoints", percent2],
      ["cost", "Cost", percent2],
    ], { pageSize: 8 }),
  ];
}

async function leaderboardTables(key, headlines) {
  const { panel, basis } = key;
  const picks = await mart("leaderboard_picks", key);
  const subpools = await mart("leaderboard_subpools", { panel, basis });
  const gains = [
    ["report", "Backtest", percent2],
    ["choice", "Earned", withInterval(percent2, "choice")],
    ["pick_best_gain", "Gain from width, the best", withInterval(percent2, "pick_best_gain")],
    ["top_4_gain", "Gain from width, best 4", withInterval(percent2, "top_4_gain")],
  ];
  const view = [["basis", "Basis", words], ["cost_model", "Costs", (model, row) => (row.basis === "net" ? words(model) : DASH)], ["delay_days", "Delay", count]];
  return [
    tableCard({
      title: "The latest top ten",
      about: picks.length && `Graded from ${picks[0].epoch_start} to ${picks[0].epoch_end}. Returns are annual.`,
      source: "leaderboard_picks",
    }, picks, [
      ["rank", "Rank", count],
      ["candidate", "Strategy", candidateLink],
      ["in_sample_sharpe", "Sharpe in sample", fixed2],
      ["report", "Backtest", percent2],
      ["choice", "Earned", percent2],
    ]),
    tableCard({ title: "What fills the top ten", about: "Over all epochs.", source: "leaderboard_families" },
      sortedBy(await mart("leaderboard_families", key), "share", -1), [
        ["family", "Signal", words],
        ["speed", "Speed", words],
        ["direction", "Direction", words],
        ["share", "Share of places", percent1],
        ["choice", "Earned", percent2],
      ], { pageSize: 10 }),
    tableCard({
      title: "Is the best strategy better than luck?",
      about: "The best Sharpe ratio of the whole sample. Noise has a probability of overfitting near 50%.",
      source: "leaderboard_overfitting",
      wide: true,
    }, await mart("leaderboard_overfitting", { panel }), [
      ...view,
      ["candidate", "Best strategy", candidateLink],
      ["sharpe", "Sharpe", fixed2],
      ["deflated_sharpe", "Deflated Sharpe confidence", probability],
      ["overfitting_probability", "Probability of overfitting", probability],
      ["spa_p_value", "p, nothing beats cash", pValue],
      ["has_winner", "Winner", yesNo],
    ]),
    tableCard({ title: "Every view", about: "Annual returns with 95% intervals.", source: "leaderboard_headlines", wide: true }, headlines, [
      ...view,
      ...gains,
      ["tier_difference", "Ranks 1-5 less 6-50", percent2],
      ["tier_p_value", "p", pValue],
    ]),
    tableCard({
      title: "Parts of the pool",
      about: subpools.length && viewLabel(subpools[0]),
      source: "leaderboard_subpools",
      wide: true,
    }, subpools, [["subpool", "Pool"], ["n_candidates", "Strategies", count], ...gains]),
  ];
}
