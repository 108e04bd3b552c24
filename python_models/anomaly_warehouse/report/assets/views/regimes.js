// The regimes study, for one family of groups or own series.

const REGIMES_LEAD = "Is an anomaly on or off next month? Portfolios follow a two-regime model that is refitted each month on the past alone.";
const MAX_MAPPED_SERIES = 50;
const PORTFOLIOS = new Map([
  ["prof", ["On", GREEN]],
  ["unprof", ["Off", RED]],
  ["prof_minus_unprof", ["On less off", BLUE]],
  ["benchmark", ["Hold everything", GREY]],
  ["winners_minus_losers", ["Factor momentum", ORANGE]],
  ["winners", ["Past winners"]],
  ["losers", ["Past losers"]],
]);

views.set("regimes", { title: "Regimes", render: regimesView });

const ruleOf = (row) => row.probability_threshold == null
  ? null
  : `${percent0(row.probability_threshold)} likely, significant at ${percent0(row.significance_level)}`;

async function regimesView(parameters) {
  const outlooks = known(await mart("regime_outlook"), "family");
  const groups = await mart("meta_performance");
  const results = await mart("regime_portfolio_performance");
  const families = distinct([...results, ...outlooks, ...groups], "family");
  if (!families.length) return emptyStudy("Regimes", REGIMES_LEAD, "regimes");
  const [family, familyControl] = choice(parameters, "Family", families, {
    initial: ["own", "signal", "osap"].find((name) => results.some((row) => row.family === name)) ?? families[0],
  });
  const all = where(results, { family }).map((row) => ({ ...row, rule: ruleOf(row) }));
  const rules = distinct(known(all, "rule"), "rule");
  const usual = ruleOf({ probability_threshold: 0.5, significance_level: 0.05 });
  const [rule, ruleControl] = choice(parameters, "Rule", rules, { initial: rules.includes(usual) ? usual : rules[0] });
  const portfolios = ordered(all.filter((row) => [rule, null].includes(row.rule)), "portfolio", [...PORTFOLIOS.keys()]);
  const outlook = ordered(sortedBy(where(outlooks, { family }), "expected_return", -1), "is_current", [true]);
  const current = where(outlook, { is_current: true });
  const [score] = await mart("regime_forecast_scores", { family, is_pooled: true });
  const tile = (portfolio) => where(portfolios, { portfolio }).map((row) => [
    PORTFOLIOS.get(portfolio)[0],
    percent2(row.mean_return),
    `Gross a month, t ${fixed1(row.bootstrap_t_stat)}. ${row.mean_net_return == null ? "Costs unknown" : `Net ${percent2(row.mean_net_return)}`}`,
  ])[0];

  return [
    heading("Regimes", REGIMES_LEAD, familyControl, rules.length > 0 && ruleControl),
    tiles(
      current.length && ["On now", `${count(where(current, { is_on: true }).length)} of ${count(current.length)}`,
        `For the month after ${month(current[0].month_end)}. No call on ${count(where(current, { is_switching: false }).length)}`],
      tile("prof_minus_unprof"),
      tile("winners_minus_losers"),
      tile("benchmark"),
      score && ["Forecast R², out of sample", percent1(score.out_of_sample_r_squared),
        `Against the historical mean, t ${fixed1(score.diebold_mariano_t_stat)}`],
    ),
    section(null, await timingFigures(portfolios, outlook)),
    section("Estimates", await regimeTables(family, portfolios, all, where(groups, { family }))),
    section("The stocks behind the sorts", family.startsWith("sort:") && await sampleFigures()),
    section(null, gaps("regimes")),
  ];
}

/** A series by the end of its id, since the family is known. */
const memberName = (id, family) => id.replace(/^meta:/, "").replace(`${family}:`, "");
const memberLink = (id, row) => strategyLink(id, memberName(id, row.family));

async function timingFigures(portfolios, outlook) {
  const drawn = portfolios.filter((row) => PORTFOLIOS.get(row.portfolio)[1]);
  const paths = await Promise.all(drawn.map(async (row) => {
    const [name, color] = PORTFOLIOS.get(row.portfolio);
    return [name, (await loadHistory(row.strategy_id))?.gross, color];
  }));
  return [
    card({
      title: "Timing by regime",
      about: "Before costs. The paper calls on and off Prof and Unprof. A portfolio with nothing to hold is in cash.",
      source: "strategy_returns",
      absent: "No series of this family was walked forward: see the end of this page.",
    }, wealthChart(paths, { height: 400 })),
    tableCard({
      title: "Next month",
      about: ON_MEANS,
      source: "regime_outlook",
    }, outlook, [
      ["strategy_id", "Series", memberLink],
      ["month_end", "Last return", month],
      ["is_on", "State", onOff],
      ["likely_regime_probability", "Likelier regime", percent0],
      ["expected_return", "Forecast", percent2],
    ], { pageSize: 10 }),
    await regimeMap(outlook),
  ];
}

async function regimeMap(outlook) {
  const rows = outlook.slice(0, MAX_MAPPED_SERIES);
  const histories = await Promise.all(rows.map((row) => loadHistory(row.strategy_id)));
  const byDate = histories.map(({ dates, regime }) =>
    new Map(dates.map((date, i) => [date, regime[i]]).filter(([, value]) => value != null)));
  const dates = [...new Set(byDate.flatMap((values) => [...values.keys()]))].sort();
  return card({
    title: "Probability of regime 1",
    about: [
      "The regime whose intercept has the higher t-statistic. Parameters come from the whole history, so this is not a backtest.",
      outlook.length > rows.length && ` The ${rows.length} highest forecasts of ${count(outlook.length)} are shown.`,
    ],
    source: "regime_probabilities",
    wide: true,
  }, chart([{
    type: "heatmap",
    x: dates,
    y: rows.map((row) => memberName(row.strategy_id, row.family)),
    z: byDate.map((values) => dates.map((date) => values.get(date) ?? null)),
    zmin: 0,
    zmax: 1,
    ygap: 2,
    hoverongaps: false,
    colorscale: [[0, "#f0b57e"], [0.5, "#e6e8ec"], [1, BLUE]],
    colorbar: { thickness: 10, outlinewidth: 0, tickformat: ".0%" },
    hovertemplate: "%{y}<br>%{x}: %{z:.0%}<extra></extra>",
  }], { x: DATES, y: { ...CATEGORIES, autorange: "reversed", dtick: 1 }, hovermode: "closest", height: 110 + 18 * rows.length }));
}

async function regimeTables(family, portfolios, all, groups) {
  const fits = await Promise.all(groups.map((row) => strategyRows("regime_fits", row.strategy_id)));
  const mean = ["mean_return", "Mean (t)", withT(percent2, "bootstrap_t_stat")];
  const alpha = ["ff5_alpha", "Five-factor alpha (t)", withT(percent2, "ff5_alpha_t_stat")];
  const [counts] = await mart("meta_significance_counts", { family });
  return [
    tableCard({ title: "Portfolios", about: "Monthly, before costs unless net.", source: "regime_portfolio_performance", wide: true }, portfolios, [
      ["portfolio", "Portfolio", (portfolio, row) => strategyLink(row.strategy_id, PORTFOLIOS.get(portfolio)[0])],
      ["n_months", "Months", count],
      ["n_invested_months", "Invested", count],
      mean,
      ["volatility", "Volatility", percent2],
      alpha,
      ["mean_net_return", "Net mean", percent2],
      ["mean_switching_turnover", "Capital switched", percent0],
      ["gain_over_benchmark", "Over holding everything (t)", withT(percent2, "gain_over_benchmark_t_stat")],
      ["gain_over_momentum", "Over factor momentum (t)", withT(percent2, "gain_over_momentum_t_stat")],
    ]),
    tableCard({
      title: "On less off, under every rule",
      about: "Monthly. The best of these is a selected result.",
      source: "regime_portfolio_performance",
    }, where(all, { portfolio: "prof_minus_unprof" }), [
      ["probability_threshold", "Probability", percent0],
      ["significance_level", "Significance", percent0],
      mean,
      alpha,
      ["mean_net_return", "Net mean", percent2],
    ]),
    tableCard({
      title: "Groups of anomalies",
      about: ["Monthly, before costs. ", counts &&
        `${count(counts.n_significant_means)} of ${count(counts.n_anomalies)} single anomalies have a positive mean that is significant at 5%.`],
      source: "meta_performance",
    }, sortedBy(groups, "bootstrap_t_stat", -1), [
      ["strategy_id", "Group", memberLink],
      ["n_members", "Members", count],
      ["n_months", "Months", count],
      mean,
      ["capm_alpha", "CAPM alpha (t)", withT(percent2, "capm_alpha_t_stat")],
    ], { pageSize: 8 }),
    tableCard({
      title: "The two regimes of each group",
      about: "Monthly. Changing volatility is enough to reject a single regime.",
      source: "regime_fits",
      wide: true,
    }, where(fits.flat(), { status: "ok" }), [
      ["strategy_id", "Group", (id) => memberLink(id, { family })],
      ...[1, 2].flatMap((n) => [
        [`intercept_${n}`, `Intercept ${n} (t)`, withT(percent2, `intercept_t_stat_${n}`)],
        [`slope_${n}`, `Slope ${n}`, fixed2],
        [`volatility_${n}`, `Volatility ${n}`, percent2],
        [`stay_probability_${n}`, `Stays in ${n}`, percent0],
      ]),
      ["bootstrap_p_value", "p, one regime", pValue],
    ], { pageSize: 10 }),
  ];
}

async function sampleFigures() {
  const months = await mart("regime_sample_months", { country: "all" });
  const figure = (title, column, unit) => card({ title, source: "regime_sample_months" }, chart(
    [curve("", months, "month_end", column, BLUE)],
    { x: DATES, y: { title: unit, rangemode: "tozero", tickformat: ",.0f" }, height: 240 },
  ));
  const countries = await mart("regime_sample_countries");
  return [
    figure("Companies", "n_firms", "Companies"),
    figure("Their market capitalisation", "opening_market_cap", "Millions of dollars"),
    countries.length > 2 && tableCard({ title: "By country", source: "regime_sample_countries" }, countries, [
      ["country", "Country"],
      ["n_firms", "Companies", count],
      ["n_observations", "Stock-months", count],
      ["first_month_end", "From", month],
      ["last_month_end", "To", month],
    ]),
  ];
}
