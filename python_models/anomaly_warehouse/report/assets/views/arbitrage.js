// The arbitrage study: the frictionless portfolio, then the selected ones after costs.

const ARBITRAGE_LEAD = "What do all characteristics earn together, hedged and after costs?";
const MODELS = new Map([
  ["arbitrage:frictionless", "All stocks"],
  ["arbitrage:frictionless_nyse", "Without microcaps"],
  ["arbitrage:linear", "Linear"],
  ["arbitrage:mean_trees", "Trees, mean target"],
  ["arbitrage:panel_trees", "Trees, panel target"],
]);

views.set("arbitrage", { title: "Arbitrage", render: arbitrageView });

const modelName = (id) => MODELS.get(id) ?? id.replace("arbitrage:", "");
const modelLink = (id) => strategyLink(id, modelName(id));
const multiple = numeric((value) => `${fixed2(value)}x`);
const byModel = (rows) => ordered(rows, "strategy_id", [...MODELS.keys()]);

async function arbitrageView(parameters) {
  const performance = byModel(await mart("arbitrage_performance"));
  if (!performance.length) return emptyStudy("Arbitrage", ARBITRAGE_LEAD, "arbitrage");
  const paths = byModel(await mart("arbitrage_paths"));
  const frictionless = where(performance, { role: "strategy", basis: "target" });
  const selected = where(performance, { role: "selected", period: "holdout" });
  const tile = (label, row, detail) => row && [label, fixed2(row.sharpe), `Sharpe ratio. ${detail(row)}`];
  const [headline] = where(frictionless, { period: "full" });
  const [charged] = where(performance, { strategy_id: headline?.strategy_id, basis: "net", period: "full" });
  const yearly = (row) => aYear(row.annual_return);
  const basis = selected.some((row) => row.basis === "net") ? "net" : "gross";
  const isScreened = known(await mart("arbitrage_universes", { universe: "nyse" }), "size_breakpoint").length > 0;
  return [
    heading("Arbitrage", ARBITRAGE_LEAD),
    tiles(
      tile("Frictionless", headline, yearly),
      tile("Frictionless book, after costs", charged, (row) => `Trades ${multiple(row.mean_turnover)} a month`),
      ...where(selected, { basis }).map((row) => tile(`${modelName(row.strategy_id)}, ${basis} in holdout`, row, yearly)),
    ),
    !isScreened && note("This market has no market caps, so microcaps are not screened out and the two universes coincide."),
    section("Without frictions", await frictionlessFigures(frictionless, where(paths, { role: "strategy" }))),
    section("In the holdout, with limits and costs", holdoutFigures(selected, where(paths, { role: "selected" }))),
    section("How the settings were chosen", await selectionTables()),
    section("What is held", await bookCards(parameters)),
    section(null, gaps("arbitrage")),
  ];
}

/** One line for each strategy in the rows. */
function modelCurves(paths, column) {
  return distinct(paths, "strategy_id").map((strategy_id, i) =>
    curve(modelName(strategy_id), where(paths, { strategy_id }), "month_end", column, PALETTE[i], { width: 1.6 }));
}

function cashRemarks(paths) {
  const idle = known(paths, "cash_reason");
  return distinct(idle, "strategy_id").map((strategy_id) =>
    ` Months without a book, ${modelName(strategy_id).toLowerCase()}: ${count(where(idle, { strategy_id }).length)}.`);
}

function recessionShades(path) {
  const spells = [];
  path.forEach((row, i) => {
    if (!row.is_recession) return;
    if (!path[i - 1]?.is_recession) spells.push({ x0: `${month(row.month_end)}-01` });
    spells.at(-1).x1 = row.month_end;
  });
  const style = { type: "rect", yref: "paper", y0: 0, y1: 1, layer: "below", line: { width: 0 }, fillcolor: faint(GREY, 0.18) };
  return spells.map((spell) => ({ ...spell, ...style }));
}

const PERFORMANCE_COLUMNS = [
  ["first_month_end", "From", month],
  ["last_month_end", "To", month],
  ["annual_return", "Return", percent1],
  ["annual_volatility", "Volatility", percent1],
  ["sharpe", "Sharpe", fixed2],
  ["max_drawdown", "Drawdown", percent1],
  ["capm_alpha", "CAPM alpha (t)", withT(percent2, "capm_alpha_t_stat")],
  ["capm_beta", "Beta", fixed2],
  ["ff5_umd_alpha", "FF5 + momentum alpha (t)", withT(percent2, "ff5_umd_alpha_t_stat")],
  ["mean_gross_exposure", "Gross exposure", multiple],
  ["mean_turnover", "Turnover", multiple],
];
const PERFORMANCE_UNITS = "Returns and volatility are annual; alphas, turnover and cost are monthly.";
const LOG_RETURN = { title: "Cumulative log return", ...RATIO };
const OF_CAPITAL = { title: "Multiple of capital", rangemode: "tozero", ...RATIO };

async function frictionlessFigures(performance, paths) {
  const first = where(paths, { strategy_id: paths[0]?.strategy_id });
  const shapes = recessionShades(first);
  const sizes = sortedBy(await mart("arbitrage_eigenvectors"), "n_eigenvectors", 1);
  const small = { x: DATES, y: OF_CAPITAL, height: 260 };
  return [
    card({
      title: "The frictionless portfolio",
      about: ["Excess returns before costs, at its volatility target.", shapes.length > 0 && " Shading marks NBER recessions.", cashRemarks(paths)],
      source: "arbitrage_paths",
    }, chart([
      modelCurves(paths, "cumulative_log_target_return"),
      curve("Market", first, "month_end", "cumulative_log_market_return", GREY, { width: 1.6 }),
    ], { x: DATES, y: LOG_RETURN, shapes })),
    card({ title: "Number of factors hedged", about: "Before costs.", source: "arbitrage_eigenvectors" }, chart(
      [bars("", pluck(sizes, "n_eigenvectors"), pluck(sizes, "sharpe"), BLUE)],
      { x: { title: "Eigenvectors", ...CATEGORIES }, y: { title: "Sharpe ratio", ...RATIO } },
    )),
    card({ title: "Gross exposure", about: "Long plus short positions of the target book.", source: "arbitrage_paths" },
      chart(modelCurves(paths, "target_gross_exposure"), small)),
    card({ title: "Monthly turnover", about: "Buys plus sells of the target book.", source: "arbitrage_paths" },
      chart(modelCurves(paths, "target_turnover"), small)),
    tableCard({ title: "Frictionless performance", about: PERFORMANCE_UNITS, source: "arbitrage_performance", wide: true },
      byModel(ordered(performance, "period", ["full", "through_2018"])),
      [["strategy_id", "Universe", modelLink], ["period", "Period", words], ...PERFORMANCE_COLUMNS]),
  ];
}

function holdoutFigures(performance, paths) {
  const figure = (title, about, column, y) =>
    card({ title, about, source: "arbitrage_paths" }, chart(modelCurves(paths, column), { x: DATES, y, height: 280 }));
  return [
    figure("Before costs", ["The capped target book.", cashRemarks(paths)], "cumulative_log_target_return", LOG_RETURN),
    figure("After costs", "The executed book, after drift and the no-trade band.", "cumulative_log_net_return", LOG_RETURN),
    figure("Turnover in the holdout", "Buys plus sells of the executed book, a month.", "turnover", OF_CAPITAL),
    figure("Cost in the holdout", "A month, as a share of capital.", "cost", { ...PERCENT, tickformat: ".2~%", rangemode: "tozero" }),
    tableCard({
      title: "Holdout performance",
      about: `Target is the book before the band, and gross and net the executed one. ${PERFORMANCE_UNITS}`,
      source: "arbitrage_performance",
      wide: true,
      absent: "No model has reached its holdout: see the end of this page.",
    }, ordered(performance, "basis", ["target", "gross", "net"]), [
      ["strategy_id", "Model", modelLink],
      ["basis", "Basis", words],
      ...PERFORMANCE_COLUMNS,
      ["mean_cost", "Cost", percent2],
    ]),
  ];
}

async function selectionTables() {
  const levers = ordered(sortedBy(await mart("arbitrage_levers"), "net_sharpe", -1), "is_selected", [true]);
  return [
    tableCard({ title: "Models", about: "Sharpe ratios before the holdout.", source: "arbitrage_selection" },
      await mart("arbitrage_selection"), [
        ["model", "Model"],
        ["screening_sharpe", "Screening", fixed2],
        ["validation_sharpe", "Validation", fixed2],
        ["is_shortlisted", "Shortlisted", yesNo],
        ["is_selected", "Chosen", yesNo],
      ], { pageSize: 8 }),
    tableCard({ title: "Limits on the book", about: "Every trial, scored before the holdout.", source: "arbitrage_levers" }, levers, [
      ["family", "Family", words],
      ["volatility_target", "Volatility", percent1],
      ["gross_cap", "Gross cap", multiple],
      ["band", "Band", percent2],
      ["relative_band", "Relative band", percent0],
      ["gross_sharpe", "Gross Sharpe", fixed2],
      ["net_sharpe", "Net Sharpe", fixed2],
      ["is_selected", "Chosen", yesNo],
    ], { pageSize: 8 }),
  ];
}

async function bookCards(parameters) {
  const universes = await mart("arbitrage_universes");
  const books = byModel(await mart("arbitrage_target_book"));
  const [id, control] = choice(parameters, "Book", distinct(books, "strategy_id"), { format: modelName });
  const book = where(books, { strategy_id: id }).sort((a, b) => Math.abs(b.target_weight) - Math.abs(a.target_weight));
  const stocks = (name, universe, column, color) => curve(name, where(universes, { universe }), "month_end", column, color);
  return [
    card({ title: "Stocks that pass the screens", source: "arbitrage_universes" }, chart([
      stocks("Listed", "all", "n_listed", GREY),
      stocks("All stocks", "all", "n_stocks", BLUE),
      stocks("Without microcaps", "nyse", "n_stocks", ORANGE),
    ], { x: DATES, y: { title: "Stocks", rangemode: "tozero" }, height: 400 })),
    card({
      title: "Largest target positions",
      about: book.length && `Formed on ${book[0].month_end}, as shares of capital. The mart has the whole book.`,
      source: "arbitrage_target_book",
    }, book.length > 0 && [box("controls toolbar", control), table("arbitrage_target_book", book, [
      ["ticker", "Ticker"],
      ["security_id", "Security"],
      ["target_weight", "Target", percent2],
      ["executed_weight", "Executed", percent2],
      ["trade", "Trade", percent2],
    ], { pageSize: 10 })]),
  ];
}
