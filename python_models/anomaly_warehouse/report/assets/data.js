// Reads the blocks that blocks.py wrote.

const unpacked = new Map();

/** A block's JSON, converted once. Null if the page has no such block. */
function block(name, convert = (json) => json) {
  if (!unpacked.has(name)) unpacked.set(name, unpack(name).then((json) => json && convert(json)));
  return unpacked.get(name);
}

async function unpack(name) {
  const node = document.getElementById(`block-${name}`);
  if (!node) return null;
  const bytes = Uint8Array.from(atob(node.textContent), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

function toRows({ columns, data }) {
  return data.map((values) => Object.fromEntries(columns.map((name, i) => [name, values[i]])));
}

/** The rows that equal `wanted` in each of its columns. */
function where(rows, wanted) {
  const pairs = Object.entries(wanted);
  return rows.filter((row) => pairs.every(([column, value]) => row[column] === value));
}

const pluck = (rows, column) => rows.map((row) => row[column]);
const distinct = (rows, column) => [...new Set(pluck(rows, column))];
const known = (rows, column) => rows.filter((row) => row[column] != null);
const largest = (rows, score) => rows.reduce((a, b) => (score(b) > score(a) ? b : a), rows[0]);

/** The rows in the order of `values` in `column`, others last. */
function ordered(rows, column, values) {
  const place = (row) => (values.includes(row[column]) ? values.indexOf(row[column]) : values.length);
  return [...rows].sort((a, b) => place(a) - place(b));
}

async function mart(name, wanted = {}) {
  return where(await block(name, toRows), wanted);
}

/** One strategy's rows of a mart that is split by strategy. */
async function strategyRows(name, id, convert = toRows) {
  return where((await block(`${name}-${build.groupOf.get(id)}`, convert)) ?? [], { strategy_id: id });
}

/** What every view needs, filled before the first is drawn. */
const build = {};

async function loadBuild() {
  const { groups, descriptions, terms } = await block("index");
  const groupOf = new Map(groups.flatMap((ids, n) => ids.map((id) => [id, n])));
  const [info] = await mart("build_info");
  Object.assign(build, info, { groupOf, descriptions, terms, coverage: await mart("coverage") });
}
