// The page's parts. Strings only ever become text nodes, so users' text is never parsed as HTML.

/** Filled by each file in views/: {name: {title, render(parameters)}}. */
const views = new Map();

function element(tag, properties = {}, ...children) {
  const { dataset = {}, ...rest } = properties;
  const node = Object.assign(document.createElement(tag), rest);
  Object.assign(node.dataset, dataset);
  node.append(...present(children));
  return node;
}

const present = (parts) => parts.flat(Infinity).filter((part) => part != null && part !== false);
const box = (className, ...children) => element("div", { className }, ...children);
const note = (...children) => element("p", { className: "note" }, ...children);
const address = (view, parameters = {}) => `#${new URLSearchParams({ view, ...parameters })}`;
const strategyAddress = (id) => address("strategy", { id });

function strategyLink(id, label = id) {
  if (!build.groupOf.has(id)) return text(label);
  return element("a", { href: strategyAddress(id), title: id, className: "name" }, label);
}

const linked = (id) => strategyLink(id);

function heading(title, lead, ...controls) {
  return box(
    "heading",
    box("titles", element("h1", {}, title), element("p", {}, lead)),
    box("controls", controls),
  );
}

const section = (title, ...cards) =>
  present(cards).length ? [title && element("h2", {}, title), box("grid", cards)] : null;

/** A titled chart or table. One without a body is left out, unless `absent` says why it has none. */
function card({ title, about, source, wide = false, absent }, ...body) {
  const hasBody = present(body).length > 0;
  if (!hasBody && !absent) return null;
  return element(
    "section",
    { className: wide ? "card wide" : "card", dataset: { title } },
    element("h3", {}, title),
    hasBody && about && note(about),
    hasBody ? body : box("absent", absent),
    hasBody && source && element("p", { className: "source" }, `marts.${source}`),
  );
}

/** Headline figures, each [label, value, small print]. */
function tiles(...figures) {
  return box("tiles", figures.filter(Boolean).map(([label, value, detail]) =>
    element(
      "div",
      { className: "tile", dataset: { label } },
      element("span", {}, label),
      element("strong", {}, value),
      element("small", {}, detail),
    )));
}

function dropdown(label, options, value, onChange) {
  const select = element(
    "select",
    { name: label, onchange: () => onChange(options[select.selectedIndex][0]) },
    options.map(([option, name]) => element("option", { selected: option === value }, name)),
  );
  return element("label", {}, element("span", {}, label), select);
}

/** A choice that is kept in the address. Returns its value and its control. */
function choice(parameters, label, values, { initial = values[0], format = text } = {}) {
  const key = label.toLowerCase().replaceAll(" ", "_");
  const value = values.find((option) => String(option) === parameters.get(key)) ?? initial;
  const control = dropdown(label, values.map((option) => [option, format(option)]), value, (next) => {
    const changed = new URLSearchParams(parameters);
    changed.set(key, next);
    location.hash = changed;
  });
  return [value, control];
}

/** Why parts of an area were not computed, in the words of marts.coverage. */
function gaps(area, title = "Not available in this build") {
  return card(
    { title, source: "coverage", wide: true },
    table("coverage", where(build.coverage, { area, is_available: false }), [
      ["item", "Item"],
      ["detail", "Reason", prose],
    ]),
  );
}

/** The whole view of a study that had no data. */
function emptyStudy(title, lead, area) {
  return [heading(title, lead), section(null, gaps(area, "This study has no results in this build"))];
}
