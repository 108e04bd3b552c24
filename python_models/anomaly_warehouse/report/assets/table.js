// Sortable tables that hold one page of rows at a time.

/** Text that may wrap. */
const prose = Object.assign((value) => text(value), { isProse: true });

const collator = new Intl.Collator("en", { numeric: true });

/** Unknown values come last in both directions. */
function sortedBy(rows, column, direction) {
  return [...rows].sort(({ [column]: a }, { [column]: b }) => {
    if (a == null || b == null) return (a == null) - (b == null);
    return direction * (typeof a === "string" ? collator.compare(a, b) : a - b);
  });
}

/** Whether every word of the query is somewhere in the text, in any case. */
function matcher(query) {
  const terms = query.toLowerCase().split(/\s+/);
  return (haystack) => {
    const lower = haystack.toLowerCase();
    return terms.every((term) => lower.includes(term));
  };
}

/**
 * Null without rows. A column is [name in the mart, label, format], and is left out if no row
 * has a value. `state` keeps the search, order and page; `filters` are [label, column, format].
 */
function table(martName, rows, allColumns, { pageSize = 15, search, filters = [], state = {} } = {}) {
  if (!rows.length) return null;
  const columns = allColumns
    .filter(([name]) => rows.some((row) => row[name] != null))
    .map(([name, label, format = text]) => {
      const className = format.isNumeric ? "number" : format.isProse ? "prose" : "";
      return { name, label, format, className };
    });
  Object.assign(state, { query: "", page: 0, chosen: {}, ...state });

  function change(changes) {
    Object.assign(state, { page: 0 }, changes);
    draw();
  }

  function sortBy({ name, format }) {
    const first = format.isNumeric ? -1 : 1;
    if (state.column !== name) change({ column: name, direction: first });
    else if (state.direction === first) change({ direction: -first });
    else change({ column: null });
  }

  const headers = columns.map((column) =>
    element(
      "th",
      { className: column.className, scope: "col", title: build.descriptions[martName]?.[column.name] ?? "" },
      element("button", { onclick: () => sortBy(column) }, column.label),
    ));
  const body = element("tbody");
  const status = element("span", { className: "status", ariaLive: "polite" });
  const previous = element("button", { onclick: () => change({ page: state.page - 1 }) }, "Previous");
  const next = element("button", { onclick: () => change({ page: state.page + 1 }) }, "Next");

  function draw() {
    const matches = matcher(state.query);
    let shown = where(rows, state.chosen);
    if (search) shown = shown.filter((row) => matches(search(row)));
    if (state.column) shown = sortedBy(shown, state.column, state.direction);
    const start = state.page * pageSize;
    const page = shown.slice(start, start + pageSize);
    body.replaceChildren(...page.map((row) =>
      element("tr", {}, columns.map(({ name, format, className }) =>
        element("td", { className, dataset: { column: name } }, format(row[name], row))))));
    columns.forEach(({ name }, i) => {
      headers[i].ariaSort = name !== state.column ? null : state.direction > 0 ? "ascending" : "descending";
    });
    status.textContent = page.length
      ? `${count(start + 1)} to ${count(start + page.length)} of ${count(shown.length)}`
      : "Nothing matches";
    previous.disabled = start === 0;
    next.disabled = start + pageSize >= shown.length;
  }

  function filterControl([label, column, format = text]) {
    const options = distinct(known(rows, column), column).map((value) => [value, format(value)]);
    return dropdown(label, [[undefined, "All"], ...options], state.chosen[column], (value) => {
      if (value === undefined) delete state.chosen[column];
      else state.chosen[column] = value;
      change({});
    });
  }

  draw();
  return [
    search && box(
      "controls toolbar",
      element("label", {}, element("span", {}, "Search"), element("input", {
        type: "search",
        value: state.query,
        oninput: (event) => change({ query: event.target.value }),
      })),
      filters.map(filterControl),
    ),
    box("scroll", element(
      "table",
      { dataset: martName ? { mart: martName } : {} },
      element("thead", {}, element("tr", {}, headers)),
      body,
    )),
    (search || rows.length > pageSize) && box("pager", status, previous, next),
  ];
}

/** A card that is one table of one mart. */
function tableCard(options, rows, columns, tableOptions) {
  return card(options, table(options.source, rows, columns, tableOptions));
}
