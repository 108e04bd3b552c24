// The tear sheet of one strategy.

const FACTOR_MODELS = ["capm", "ff3", "ff5", "ff5_umd"];
const MAX_MATCHES = 12;

views.set("strategy", { title: "Tear sheet", render: strategyView });

async function strategyView(parameters) {
  const all = await rankedStrategies();
  const id = parameters.get("id") ?? all[0]?.strategy_id;
  const [score] = where(all, { strategy_id: id });
  if (!score) {
    return heading("Tear sheet", id == null ? "This build has no strategies." : `This report has no strategy ${id}.`, picker(all));
  }
  const [strategy] = await mart("strategies", { strategy_id: id });
  const history = await loadHistory(id);
  const performance = ordered(await strategyRows("strategy_performance", id), "period", PERIODS);
  const about = [
    id,
    strategy.anomaly_group,
    range(month, score.first_month_end, score.last_month_end),
    strategy.published_on && `published ${strategy.published_on.slice(0, 4)}`,
  ];
  const [net] = where(performance, { basis: "net", period: "full" });
  return [
    heading(score.name, about.filter(Boolean).join(" · "), picker(all)),
    element("p", { className: "verdict" }, verdictBadge(score.verdict_label, score), score.verdict_text),
    tiles(
      ["Gross Sharpe ratio", fixed2(score.gross_sharpe), aYear(score.annual_return)],
      ["Net Sharpe ratio", fixed2(score.net_sharpe),
        score.net_sharpe == null ? "Costs are unknown" : aYear(net.annual_return)],
      ["Expected Sharpe ratio", fixed2(score.expected_sharpe), score.expected_sharpe == null
        ? "No forecast"
        : score.expected_net_sharpe == null ? "Before costs" : `${fixed2(score.expected_net_sharpe)} after costs`],
      ["Alpha a month", percent2(score.alpha),
        score.alpha == null ? "No factor model applies" : `${words(score.factor_model)}, t ${fixed2(score.alpha_t_stat)}`],
      ["Largest drawdown", percent1(score.max_drawdown), "Before costs"],
      ["Monthly turnover", percent0(score.turnover),
        score.turnover == null ? "Holdings are unknown" : `Breaks even at ${count(score.break_even_cost_bps)} bp`],
    ),
    section(null, historyFigures(strategy, history)),
    section("What to expect", await decayCards(score, performance)),
    section("Is it real, and is it new?", await evidenceCards(score, parameters)),
    section("Tests of the signal", await signalCards(score)),
    section("Regime", await regimeCards(id, history)),
  ];
}

/** A search box that lists the best matches, since a menu of thousands would be slow. */
function picker(all) {
  const matches = box("matches");
  const list = (query) => {
    const isMatch = matcher(query);
    const found = all.filter((row) => isMatch(searchText(row)));
    // Pressing on a link must not close the list, as it would where links take no focus.
    matches.onmousedown = (event) => event.preventDefault();
    matches.replaceChildren(...present([
      found.slice(0, MAX_MATCHES).map((row) => strategyLink(row.strategy_id)),
      found.length > MAX_MATCHES && element("small", {}, `${count(found.length - MAX_MATCHES)} more`),
      !found.length && element("small", {}, "Nothing matches"),
    ]));
  };
  const input = element("input", {
    type: "search",
    placeholder: "Part of a name",
    onfocus: () => list(input.value),
    oninput: () => list(input.value),
    onkeydown: (event) => event.key === "Enter" && matches.querySelector("a")?.click(),
  });
  return box("picker", element("label", {}, element("span", {}, "Find a strategy"), input), matches);
}

function historyFigures(strategy, history) {
  const title = "Cumulative return";
  if (!history) return card({ title, wide: true, absent: "It has no month with a return." });
  const { gross, net } = history;
  const paths = [["Gross", gross, BLUE], ["Net of costs", net, ORANGE]].filter(([, path]) => path);
  const isDrawn = (date) => date > gross.dates[0] && date < gross.dates.at(-1);
  const shapes = [
    isDrawn(strategy.sample_end) && marker(strategy.sample_end, "Sample ends ", "right"),
    isDrawn(strategy.published_on) && marker(strategy.published_on, " Published"),
  ].filter(Boolean);
  const remarks = [
    "Compounded monthly.",
    !net && "Costs are unknown, so there is no net line.",
    net && net.dates[0] !== gross.dates[0] && `The net line starts at 1 in ${month(net.dates[0])}, from when costs are known.`,
    gross.nMissing > 0 && `Months without a return, left as gaps: ${count(gross.nMissing)}.`,
    net && net.nMissing > gross.nMissing && `Months without a net return: ${count(net.nMissing)}.`,
  ];
  const yearly = ([name, { years }, color]) => bars(name, pluck(years, "year"), pluck(years, "value"), color, {
    marker: { color, opacity: years.map((year) => (year.nMonths === 12 ? 1 : 0.4)) },
    text: years.map((year) => (year.nMonths === 12 ? "" : ` in ${year.nMonths} of 12 months`)),
    textposition: "none",
    hovertemplate: "%{y:.1%}%{text}",
  });
  const deepest = Math.min(-0.01, ...paths.flatMap(([, path]) => path.drawdown));
  const span = gross.years.at(-1).year - gross.years[0].year;
  return [
    card({ title, about: remarks.filter(Boolean).join(" "), source: "strategy_returns", wide: true },
      wealthChart(paths, { shapes, height: 330 })),
    card({ title: "Drawdown", about: "The fall from the last peak.", source: "strategy_returns" }, chart(
      paths.map(([name, path, color]) => line(name, path.dates, path.drawdown, color, { width: 1.5 })),
      { x: DATES, y: { ...PERCENT, hoverformat: ".1%", range: [1.05 * deepest, -0.03 * deepest] }, height: 260 },
    )),
    card({ title: "Calendar years", about: "A pale bar covers part of a year.", source: "strategy_returns" },
      chart(paths.map(yearly), { x: { ...YEARS, ...(span < 8 && { dtick: 1 }) }, y: PERCENT, height: 260 })),
  ];
}

async function decayCards(score, performance) {
  const id = score.strategy_id;
  const [forecast] = await strategyRows("decay_forecasts", id);
  const steps = [
    ["Backtest", score.gross_sharpe, GREY],
    ["Less luck alone", score.shrunk_sharpe, faint(BLUE, 0.3)],
    ["Less decay alone", score.decay_adjusted_sharpe, faint(BLUE, 0.3)],
    ["Expected", score.expected_sharpe, faint(BLUE, 0.65)],
    ["Expected after costs", score.expected_net_sharpe, ORANGE],
  ].filter(([, value]) => value != null);
  const expected = steps.map(([name, value]) =>
    name === "Expected" ? { value, value_low: score.expected_sharpe_lower, value_high: score.expected_sharpe_upper } : {});
  return [
    card({
      title: "From backtest to expectation",
      about: [
        score.expected_sharpe_lower != null && `${percent0(score.interval_level)} interval for the next ${score.horizon_months} months, before costs: ${
          range(fixed2, score.expected_sharpe_lower, score.expected_sharpe_upper)}. `,
        `Decay method: ${words(score.decay_method).toLowerCase()}.`,
        forecast?.is_extrapolated && " The backtest is unlike those that the method was fitted on.",
      ],
      source: "strategy_scorecard",
      absent: `No forecast: ${score.is_suspected_leak ? "it is a suspected leak" : forecast?.null_reason ?? score.verdict_label.toLowerCase()}.`,
    }, steps.length > 1 && chart([bars("", pluck(steps, 1), steps.map(([name, value]) => `${name}  ${fixed2(value)}`), pluck(steps, 2), {
      orientation: "h",
      error_x: whiskers(expected, "value"),
      hoverinfo: "skip",
    })], { x: { title: "Annual Sharpe ratio" }, y: { ...CATEGORIES, autorange: "reversed" }, margin: { l: 10, r: 14, t: 6, b: 10 }, height: 250 })),
    tableCard({ title: "By period", about: "Annual figures, with Newey-West t-statistics.", source: "strategy_performance" }, performance, [
      ["period", "Period", words],
      ["basis", "Basis", words],
      ["n_months", "Months", count],
      ["annual_return", "Return", percent1],
      ["annual_volatility", "Volatility", percent1],
      ["sharpe", "Sharpe", fixed2],
      ["newey_west_t_stat", "t", fixed2],
      ["max_drawdown", "Drawdown", percent1],
    ]),
    tableCard({ title: "Decay after publication", about: "Sharpe ratios before costs.", source: "strategy_decay", wide: true },
      await mart("strategy_decay", { strategy_id: id }), [
        ["is_hedged", "Returns", hedging],
        ["sample_coverage", "Original sample covered", percent0],
        ["in_sample_sharpe", "In sample", fixed2],
        ["post_sample_sharpe", "Post-sample", fixed2],
        ["post_publication_sharpe", "Post-publication", fixed2],
        ["discount_ratio", "Share kept", percent0],
        ["is_replicated", "Replicated", yesNo],
        ["null_reason", "Why no share", prose],
      ]),
  ];
}

async function evidenceCards(score, parameters) {
  const id = score.strategy_id;
  const alphas = ordered(await strategyRows("strategy_alphas", id), "factor_model", FACTOR_MODELS);
  const [period, periodControl] = choice(parameters, "Alphas over", distinct(ordered(alphas, "period", PERIODS), "period"), { format: words });
  const loading = (factor, label) => [`${factor}_loading`, label, fixed2];
  return [
    tableCard({
      title: "Allowing for the search",
      about: `Family of tests: ${score.test_family}. Holm bounds the chance of any false discovery, and Benjamini-Yekutieli (BY) their share.`,
      source: "strategy_scorecard",
      absent: "It is too short to test.",
    }, known([score], "p_value"), [
      ["n_trials", "Trials", count],
      ["t_stat", "t", fixed2],
      ["p_value", "p alone", pValue],
      ["holm_p_value", "Holm p", pValue],
      ["by_p_value", "BY p", pValue],
      ["deflated_sharpe", "Deflated Sharpe confidence", probability],
    ]),
    tableCard({
      title: "Nearest anomalies",
      about: "The alpha is over this anomaly and those above it together, before costs.",
      source: "strategy_neighbours",
      absent: "No known anomaly shares enough months with it.",
    }, await strategyRows("strategy_neighbours", id), [
      ["neighbour_id", "Anomaly", linked],
      ["correlation", "Correlation", fixed2],
      ["spanning_alpha", "Alpha a month (t)", withT(percent2, "spanning_alpha_t_stat")],
      ["spanning_r_squared", "R²", fixed2],
    ]),
    card({
      title: "Alphas and loadings",
      about: alphas.length && `On ${alphas[0].factor_set === "french" ? "French's factors" : "factors built from the universe"}, with Newey-West t-statistics.`,
      source: "strategy_alphas",
      wide: true,
      absent: "No factor model applies to its market, or shares 24 months with it.",
    }, alphas.length > 0 && [box("controls toolbar", periodControl), table("strategy_alphas", where(alphas, { period }), [
      ["factor_model", "Model", words],
      ["basis", "Basis", words],
      ["n_months", "Months", count],
      ["alpha", "Alpha a month (t)", withT(percent2, "alpha_t_stat")],
      loading("mkt_rf", "Market"),
      loading("smb", "Size"),
      loading("hml", "Value"),
      loading("rmw", "Profitability"),
      loading("cma", "Investment"),
      loading("umd", "Momentum"),
      ["r_squared", "R²", fixed2],
    ])]),
  ];
}

async function signalCards({ strategy_id: id, source, name }) {
  const own = async (table) => (source === "signal" ? mart(table, { signal: name }) : []);
  const horizons = await own("signal_information_coefficients");
  return [
    card({
      title: "Rank correlation with returns",
      about: "The information coefficient. Horizon 1 is next month's return, and 0 the month of the signal itself.",
      source: "signal_information_coefficients",
    }, chart([bars("", pluck(horizons, "horizon_months"), pluck(horizons, "mean_ic"), horizons.map((row) => (row.horizon_months ? BLUE : GREY)), {
      text: horizons.map((row) => `${fixed3(row.mean_ic)} (t ${fixed1(row.t_stat)})`),
      textposition: "outside",
      cliponaxis: false,
      hoverinfo: "skip",
    })], { x: { title: "Horizon in months", ...CATEGORIES }, y: { title: "Mean correlation" }, height: 260 })),
    tableCard({ title: "Fama-MacBeth regressions", about: "Next month's return gained from the lowest rank to the highest.", source: "signal_regressions" },
      ordered(ordered(await own("signal_regressions"), "term", ["signal"]), "model", ["alone"]), [
        ["model", "Model", words],
        ["term", "Term"],
        ["slope", "Slope (t)", withT(percent2, "t_stat")],
        ["n_months", "Months", count],
        ["null_reason", "Why none", prose],
      ]),
    tableCard({ title: "By size", about: "Annual returns of its 30% tails within each third of the stocks by market cap.", source: "signal_size_groups" },
      await own("signal_size_groups"), [
        ["size_group", "Stocks", (group) => ["Small", "Middle", "Big"][group - 1]],
        ["annual_return", "Gross (t)", withT(percent1, "t_stat")],
        ["net_annual_return", "Net", percent1],
        ["sharpe", "Sharpe", fixed2],
        ["mean_ic", "Rank correlation (t)", withT(fixed3, "ic_t_stat")],
      ]),
    tableCard({ title: "Closest characteristics", about: "Ignoring signs: a copy has 1, and a negated copy −1.", source: "signal_correlations" },
      sortedBy(await own("signal_correlations"), "closeness", 1), [
        ["characteristic", "Characteristic"],
        ["rank_correlation", "Rank correlation", fixed2],
        ["n_months", "Months", count],
      ]),
    tableCard({ title: "Monotonicity", about: "Do returns rise from each portfolio to the next?", source: "sort_monotonicity" },
      await strategyRows("sort_monotonicity", id), [
        ["rank_correlation", "Rank correlation of portfolio and return", fixed2],
        ["rising_share", "Steps that rise", percent0],
        ["p_value", "p, flat or falling", pValue],
      ]),
    tableCard({ title: "GRS test", about: "That all the sort's portfolios have zero alpha, before costs.", source: "grs_tests" },
      ordered(await strategyRows("grs_tests", id), "factor_model", FACTOR_MODELS), [
        ["factor_model", "Model", words],
        ["n_portfolios", "Portfolios", count],
        ["mean_absolute_alpha", "Mean absolute alpha", percent2],
        ["grs_statistic", "F", fixed2],
        ["p_value", "p", pValue],
      ]),
  ];
}

async function regimeCards(id, history) {
  const [fit] = await strategyRows("regime_fits", id);
  if (fit?.status !== "ok") {
    return card({ title: "Two regimes", absent: fit?.status_detail ?? "Portfolios that a study built are not fitted." });
  }
  const regimes = [1, 2].map((regime) => ({
    regime,
    ...Object.fromEntries(["intercept", "intercept_t_stat", "slope", "volatility", "stay_probability"]
      .map((name) => [name, fit[`${name}_${regime}`]])),
  }));
  return [
    card({
      title: "Probability of regime 1",
      about: "Given returns up to each month. Parameters come from the whole history, so this is not a backtest.",
      source: "regime_probabilities",
    }, chart([line("", history.dates, history.regime, BLUE, { width: 1.3 })], {
      x: DATES,
      y: { tickformat: ".0%", range: [-0.03, 1.03] },
      height: 250,
    })),
    card({
      title: "Two regimes",
      about: `Monthly, ${range(month, fit.first_month_end, fit.last_month_end)}. Regime 1 has the higher t-statistic. ${ON_MEANS}`,
      source: "regime_fits",
    }, table(null, regimes, [
      ["regime", "Regime"],
      ["intercept", "Intercept (t)", withT(percent2, "intercept_t_stat")],
      ["slope", "Slope on last month", fixed2],
      ["volatility", "Volatility", percent2],
      ["stay_probability", "Stays", percent0],
    ]), table("regime_outlook", await mart("regime_outlook", { strategy_id: id }), [
      ["month_end", "For the month after", month],
      ["is_on", "State", onOff],
      ["regime_1_probability", "Probability of regime 1", percent0],
      ["expected_return", "Forecast", percent2],
    ])),
  ];
}
