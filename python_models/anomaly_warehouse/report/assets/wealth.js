// Compounded wealth, from the steps that histories.py wrote.

const STEPS_PER_UNIT = 10000;

/** The last day of a month counted from year zero. */
function monthEnd(index) {
  const day = new Date(0);
  day.setUTCFullYear(0, index + 1, 0);
  return day.toISOString().slice(0, 10);
}

/** A strategy's gross and net paths and regime probabilities. Null if it has no return. */
async function loadHistory(id) {
  const [stored] = await strategyRows("histories", id, (json) => json);
  if (!stored) return null;
  const { first_month: first, gross, cost, regime } = stored;
  const logs = (steps) => steps.map((step) => (step == null ? null : step / STEPS_PER_UNIT));
  return {
    gross: compound(first, logs(gross)),
    net: compound(first, logs(cost.map((step, i) => (step == null ? null : gross[i] - step)))),
    dates: gross.map((_, i) => monthEnd(first + i)),
    regime: regime.map((percent) => (percent == null ? null : percent / 100)),
  };
}

/**
 * Wealth from 1 at the month's end before the first return. A month without a return has no
 * point, and wealth resumes from where it stood.
 */
function compound(firstMonth, logReturns) {
  const start = logReturns.findIndex((value) => value != null);
  if (start < 0) return null;
  const end = logReturns.findLastIndex((value) => value != null);
  const path = { dates: [monthEnd(firstMonth + start - 1)], wealth: [1], drawdown: [0], nMissing: 0 };
  const years = new Map();
  let [level, peak] = [0, 0];
  for (let i = start; i <= end; i++) {
    const isKnown = logReturns[i] != null;
    if (isKnown) {
      level += logReturns[i];
      peak = Math.max(peak, level);
      const year = Math.floor((firstMonth + i) / 12);
      years.set(year, [...(years.get(year) ?? []), logReturns[i]]);
    } else path.nMissing += 1;
    path.dates.push(monthEnd(firstMonth + i));
    path.wealth.push(isKnown ? Math.exp(level) : null);
    path.drawdown.push(isKnown ? Math.expm1(level - peak) : null);
  }
  path.years = [...years].map(([year, logs]) => (
    { year, nMonths: logs.length, value: Math.expm1(logs.reduce((a, b) => a + b)) }));
  return path;
}

/** Paths are [name, path, colour, line options]. The scale is linear if one of them is ruined. */
function wealthChart(allPaths, layout = {}) {
  const paths = allPaths.filter(([, path]) => path);
  const values = paths.flatMap(([, path]) => path.wealth);
  const hoverformat = ",.3f";
  return chart(paths.map(([name, path, color, options]) => line(name, path.dates, path.wealth, color, options)), {
    x: DATES,
    y: values.includes(0)
      ? { title: "Value of 1", hoverformat }
      : logAxis(values, { title: "Value of 1, log scale", hoverformat }),
    ...layout,
  });
}
