// The decay study, for one family of strategies.

const DECAY_LEAD = "How much performance survives publication, and what predicts the loss? Before costs.";
const SCATTER = { hovermode: "closest", height: 320 };

views.set("decay", { title: "Decay", render: decayView });

async function decayView(parameters) {
  const summaries = await mart("decay_summary");
  if (!summaries.length) return emptyStudy("Decay", DECAY_LEAD, "decay");
  const [family, familyControl] = choice(parameters, "Family", distinct(summaries, "family"), {
    initial: largest(summaries, (row) => row.n_with_ratio).family,
  });
  const versions = where(summaries, { family });
  const [isHedged, hedgeControl] = choice(parameters, "Returns", distinct(versions, "is_hedged"), {
    initial: versions.some((row) => row.is_hedged && row.n_with_ratio > 0),
    format: hedging,
  });
  const key = { family, is_hedged: isHedged };
  const [summary] = where(summaries, key);
  const members = await replicatedMembers(key);
  const ofMembers = async (name) =>
    (await mart(name, { is_hedged: isHedged })).filter((row) => members.has(row.strategy_id));
  const regressions = await mart("decay_regressions", key);
  const predictors = await ofMembers("decay_predictors");

  return [
    heading("Decay", DECAY_LEAD, familyControl, hedgeControl),
    tiles(
      ["Median share of Sharpe ratio kept", percent0(summary.median_discount_ratio),
        summary.n_with_ratio ? `Quartiles ${range(percent0, summary.first_quartile_ratio, summary.third_quartile_ratio)}` : ""],
      ["Mean Sharpe ratio in sample", fixed2(summary.mean_in_sample_sharpe), aYear(summary.mean_in_sample_annual_return)],
      ["Mean Sharpe ratio after publication", fixed2(summary.mean_post_publication_sharpe),
        aYear(summary.mean_post_publication_annual_return)],
      ["Strategies measured", count(summary.n_with_ratio),
        `Of ${count(summary.n_dated)} dated and ${count(summary.n_replicated)} replicated`],
    ),
    section(null, await publicationFigures(key, [...members.values()], predictors, regressions)),
    section("Other pools of stocks", await poolFigures(key, await ofMembers("decay_pool_sharpes"))),
    section("What predicts decay", await predictorFigures(key, regressions)),
    section("Estimates", await decayTables(key, summaries)),
    section(null, gaps("decay")),
  ];
}

/** By id. decay_72 borrows another family's strategies, which only decay_complexity lists. */
async function replicatedMembers(key) {
  const borrowed = new Set(pluck(await mart("decay_complexity", key), "strategy_id"));
  const rows = await mart("strategy_decay", { is_hedged: key.is_hedged, is_replicated: true });
  return new Map(rows
    .filter((row) => row.family === key.family || borrowed.has(row.strategy_id))
    .map((row) => [row.strategy_id, { ...row, year: Number(row.published_on.slice(0, 4)) }]));
}

/** The line of one of the paper's figures, as decay_regressions fitted it. */
function fittedLine(regressions, exhibit, outcome, xs, color, origin = 0) {
  const rows = where(regressions, { exhibit, outcome });
  const [constant] = where(rows, { term: "constant" });
  if (!constant) return null;
  const slope = where(rows, { regression: constant.regression }).find((row) => row !== constant);
  const intercept = constant.coefficient - origin * slope.coefficient;
  const name = `Slope ${fixed3(slope.coefficient)} (t ${fixed1(slope.t_stat)})`;
  return straight(name, xs, intercept, slope.coefficient, color);
}

function binMedians(name, bins, column, color, spread) {
  return {
    name,
    x: pluck(bins, "mean_in_sample_sharpe"),
    y: pluck(bins, column),
    mode: "markers",
    marker: { color, size: 8, symbol: "diamond" },
    ...(spread && { error_y: { array: pluck(bins, spread), color: faint(color, 0.5), thickness: 1, width: 0 } }),
  };
}

async function publicationFigures(key, members, predictors, regressions) {
  const points = known(members, "discount_ratio");
  const sharpes = pluck(points, "in_sample_sharpe");
  const years = pluck(points, "year");
  const longEnough = new Set(pluck(predictors, "strategy_id"));
  const inSample = members.filter((row) => longEnough.has(row.strategy_id));
  const bins = await mart("decay_binned_sharpes", { ...key, comparison: "post_publication" });
  const events = await mart("decay_event_returns", key);
  const x = { title: "Sharpe ratio in sample", ...RATIO };
  const published = { title: "Year of publication", ...YEARS };
  const kept = { title: "Discount ratio", ...RATIO };
  return [
    card({
      title: "Sharpe ratio after publication",
      about: "Strategies whose in-sample Sharpe ratio is above 0.3. A dot opens its tear sheet. Bars are one standard deviation.",
      source: "strategy_decay",
      absent: "No replicated strategy here has 60 months in sample and 24 after publication.",
    }, chart([
      dots("Strategy", points, "in_sample_sharpe", "post_publication_sharpe", BLUE),
      binMedians("Decile median", bins, "median_sharpe", ORANGE, "sharpe_sd"),
      fittedLine(regressions, "figure_1", "post_publication_sharpe", sharpes, RED),
      straight("No decay", sharpes, 0, 1, GREY, "dot"),
    ], { x, y: { title: "Sharpe ratio after publication", ...RATIO }, ...SCATTER })),
    card({
      title: "Returns around publication",
      about: "The mean strategy at 10% volatility. Detrended returns are less each strategy's mean before publication.",
      source: "decay_event_returns",
    }, chart([
      curve("Cumulative", events, "months_since_publication", "cumulative_return", BLUE),
      curve("Detrended", events, "months_since_publication", "cumulative_detrended_return", ORANGE),
    ], {
      x: { title: "Months since publication", dtick: 24, showgrid: false },
      y: { title: "Sum of monthly returns", ...PERCENT },
      height: 320,
    })),
    card({
      title: "Share kept, by strength of the backtest",
      about: "The discount ratio is the Sharpe ratio after publication over that in sample.",
      source: "strategy_decay",
    }, chart([
      dots("Strategy", points, "in_sample_sharpe", "discount_ratio", BLUE),
      binMedians("Decile median", bins, "median_discount_ratio", ORANGE),
    ], { x, y: kept, ...SCATTER })),
    card({
      title: "Share kept, by year of publication",
      about: "A falling line means that later papers keep less.",
      source: "strategy_decay",
    }, chart([
      dots("Strategy", points, "year", "discount_ratio", BLUE),
      fittedLine(regressions, "figure_5", "discount_ratio", years, RED, 1990),
    ], { x: published, y: kept, ...SCATTER })),
    card({
      title: "Sharpe ratios by year of publication",
      about: "Replicated strategies with 60 months in sample.",
      source: "strategy_decay",
    }, chart([
      dots("In sample", inSample, "year", "in_sample_sharpe", BLUE),
      fittedLine(regressions, "figure_a2", "in_sample_sharpe", pluck(inSample, "year"), BLUE, 1990),
      dots("After", points, "year", "post_publication_sharpe", ORANGE),
      fittedLine(regressions, "figure_a2", "post_publication_sharpe", years, ORANGE, 1990),
    ], { x: published, y: { title: "Sharpe ratio", ...RATIO }, ...SCATTER })),
    card({
      title: "In-sample Sharpe ratios",
      about: "Replicated strategies with 60 months in sample. Trimming, which needs holdings, removes the top 0.1% of stocks' contributions.",
      source: "decay_predictors",
    }, chart([["As measured", "in_sample_sharpe", BLUE], ["Trimmed", "trimmed_sharpe", ORANGE]].map(
      ([name, column, color]) => ({
        type: "histogram",
        name,
        x: pluck(known(predictors, column), column),
        bingroup: "sharpe",
        nbinsx: 24,
        marker: { color: faint(color, 0.6), line: { color: "white", width: 1 } },
      })), { x: { ...x, showgrid: false }, y: { title: "Strategies" }, barmode: "overlay", height: 320 })),
  ];
}

async function poolFigures(key, points) {
  const bins = await mart("decay_binned_sharpes", key);
  const pools = distinct(points, "pool");
  const liquid = pools.filter((pool) => bins.some((row) => row.comparison === pool));
  const axes = {
    x: { title: "Sharpe ratio at home, in sample", ...RATIO },
    y: { title: "Sharpe ratio in the pool", ...RATIO },
    ...SCATTER,
  };
  const comparison = (pool) => {
    const rows = where(points, { pool });
    return card({
      title: `Sharpe ratio in ${pool}`,
      about: `${words(rows[0].period)}. Adjusted figures allow for the pool's smaller number of stocks.`,
      source: "decay_pool_sharpes",
    }, chart([
      dots("Raw", rows, "home_sharpe", "sharpe", BLUE),
      binMedians("Median", where(bins, { comparison: pool }), "median_sharpe", BLUE),
      dots("Adjusted", rows, "home_sharpe", "adjusted_sharpe", ORANGE),
      binMedians("Median", where(bins, { comparison: `${pool}_adjusted` }), "median_sharpe", ORANGE),
      straight("No loss", pluck(rows, "home_sharpe"), 0, 1, GREY, "dot"),
    ], axes));
  };
  const sizes = await mart("decay_pool_sizes");
  const counted = distinct(sizes, "pool").filter((pool) => pools.includes(pool));
  return [
    (liquid.length ? liquid : pools.slice(0, 2)).map(comparison),
    card({ title: "Stocks in each pool", source: "decay_pool_sizes" }, counted.length > 0 && chart(
      ["universe", ...counted].map((pool) => curve(pool, where(sizes, { pool }), "month_end", "n_stocks")),
      { x: DATES, y: { title: "Stocks", rangemode: "tozero" }, height: 320 },
    )),
    tableCard({
      title: "Share kept in each pool",
      about: "Median ratio to the in-sample Sharpe ratio at home.",
      source: "decay_pools",
    }, await mart("decay_pools", { ...key, is_headline: true }), [
      ["pool", "Pool"],
      ["period", "Period", words],
      ["n_strategies", "Strategies", count],
      ["n_stocks", "Stocks", count],
      ["discount_ratio", "Raw", fixed2],
      ["simple_discount_ratio", "Adjusted for size", fixed2],
      ["two_step_discount_ratio", "Two-step", fixed2],
    ]),
  ];
}

async function predictorFigures(key, regressions) {
  const sorts = sortedBy(await mart("decay_complexity", key), "published_on", 1);
  const complexity = (title, column) => card({
    title: `${title} in a formula`,
    about: "Replicated built-in sorts, with the mean of the latest five.",
    source: "decay_complexity",
  }, chart([
    dots("Sort", sorts, "published_on", `n_${column}`, BLUE),
    curve("Moving mean", sorts, "published_on", `moving_${column}`, RED),
  ], { x: { ...DATES, title: "Publication" }, y: { title, hoverformat: ".1~f" }, ...SCATTER }));
  const correlations = await mart("decay_predictor_correlations", key);
  return [
    complexity("Accounting items", "accounting_items"),
    complexity("Operations", "operations"),
    tableCard({
      title: "Regressions of the discount ratio",
      about: "Across replicated strategies. A negative coefficient means more decay. Errors treat strategies as independent.",
      source: "decay_regressions",
    }, where(regressions, { outcome: "discount_ratio" })
      .filter((row) => row.term !== "constant" && row.exhibit.startsWith("table")), [
      ["exhibit", "Paper's", words],
      ["regression", "Column", count],
      ["term", "Predictor", words],
      ["coefficient", "Coefficient (t)", withT(fixed3, "t_stat")],
      ["r_squared", "R²", fixed2],
      ["n_strategies", "N", count],
    ], { pageSize: 12 }),
    card({ title: "Correlations of the predictors", source: "decay_predictor_correlations" }, chart([{
      type: "heatmap",
      x: correlations.map((row) => words(row.predictor)),
      y: correlations.map((row) => words(row.other_predictor)),
      z: pluck(correlations, "correlation"),
      zmin: -1,
      zmax: 1,
      xgap: 1,
      ygap: 1,
      colorscale: [[0, ORANGE], [0.5, "#f7f7f7"], [1, BLUE]],
      colorbar: { thickness: 10, outlinewidth: 0 },
      hovertemplate: "%{x}<br>%{y}<br>%{z:.2f}<extra></extra>",
    }], { x: { ...CATEGORIES, tickangle: -40 }, y: { ...CATEGORIES, autorange: "reversed" }, hovermode: "closest", height: 220 + 20 * Math.sqrt(correlations.length) })),
  ];
}

async function decayTables(key, summaries) {
  const quartiles = [
    ["n_strategies", "N", count],
    ["mean", "Mean", fixed2],
    ["first_quartile", "First quartile", fixed2],
    ["median", "Median", fixed2],
    ["third_quartile", "Third quartile", fixed2],
  ];
  return [
    tableCard({
      title: "Decline in monthly returns",
      about: "Panel regression with errors clustered by month. Choosing replicated strategies adds to the decline.",
      source: "decay_panel_regressions",
    }, ordered(await mart("decay_panel_regressions", key), "period", PERIODS), [
      ["period", "Period", words],
      ["sample", "Sample", words],
      ["n_strategies", "N", count],
      ["in_sample_mean", "In sample", percent2],
      ["coefficient", "Change (t)", withT(percent2, "t_stat")],
      ["decline", "Decline", percent0],
    ]),
    tableCard({
      title: "Forecasts of the Sharpe ratio after publication",
      about: "Unhedged, scored on publication years that the fit left out.",
      source: "decay_forecast_scores",
    }, await mart("decay_forecast_scores", { family: key.family }), [
      ["method", "Method", words],
      ["is_chosen", "Used", yesNo],
      ["n_strategies", "N", count],
      ["rmse", "RMSE", fixed2],
      ["interval_level", "Interval aims at", percent0],
      ["interval_coverage", "Covers", percent0],
    ]),
    tableCard({ title: "Replication in sample", source: "decay_replication" },
      await mart("decay_replication", key),
      [["sample", "Sample", words], ["statistic", "Statistic", words], ...quartiles]),
    tableCard({ title: "Predictors", source: "decay_predictor_statistics" },
      await mart("decay_predictor_statistics", key), [["predictor", "Predictor", words], ...quartiles]),
    tableCard({ title: "All families", source: "decay_summary", wide: true }, where(summaries, { is_hedged: key.is_hedged }), [
      ["family", "Family"],
      ["is_hedged", "Returns", hedging],
      ["n_dated", "Dated", count],
      ["n_replicated", "Replicated", count],
      ["n_with_ratio", "Measured", count],
      ["mean_in_sample_sharpe", "Sharpe in sample", fixed2],
      ["mean_post_publication_sharpe", "Sharpe after", fixed2],
      ["median_discount_ratio", "Median share kept", percent0],
      ["median_sample_coverage", "Original sample covered", percent0],
    ]),
  ];
}
