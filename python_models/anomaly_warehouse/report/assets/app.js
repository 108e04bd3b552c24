// Draws the view that the address names.

const main = document.querySelector("main");
let shownPage = null;

async function show(hash) {
  const parameters = new URLSearchParams(hash.slice(1));
  const name = views.has(parameters.get("view")) ? parameters.get("view") : "scorecard";
  const page = `${name} ${parameters.get("id")}`;
  const [scroll, focused] = [page === shownPage ? scrollY : 0, document.activeElement.name];
  undrawn.length = 0;
  const content = await views.get(name).render(parameters);

  main.querySelectorAll(".js-plotly-plot").forEach((node) => Plotly.purge(node));
  main.replaceChildren(...present([content]));
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.dataset.view === name ? "page" : null;
    // A tab returns to what was last chosen in it.
    if (link.dataset.view === name && hash) link.href = hash;
  }
  scrollTo(0, scroll);
  if (page === shownPage && focused) document.getElementsByName(focused)[0]?.focus({ preventScroll: true });
  shownPage = page;
  for (const draw of undrawn) await draw();
}

function showFailure(error) {
  main.replaceChildren(box("absent", `This view could not be drawn: ${error.message}`));
  console.error(error);
}

async function start() {
  await loadBuild();
  document.querySelector("nav").append(...[...views].map(([view, { title }]) =>
    element("a", { href: address(view), dataset: { view } }, title)));
  document.getElementById("span").textContent =
    build.first_month_end && `Monthly returns ${range(month, build.first_month_end, build.last_month_end)}`;
  const banner = (title, detail) =>
    element("p", { className: "banner" }, element("b", {}, title), " ", detail);
  document.querySelector("header").append(...present([
    build.as_of && banner(`As of ${build.as_of}.`, "Later data was left out."),
    build.paper_comparable &&
      banner("Look-ahead.", `Run as their papers do, with hindsight: ${build.paper_comparable}.`),
  ]));
  document.querySelector("footer").append(
    `Built ${build.built_at.slice(0, 16)} UTC. Charts by plotly.js, MIT licence. `,
    ...(await credits()).map(([source, terms]) => `${source}: ${terms} `),
  );
}

let drawing = start().catch(showFailure);

/** Views are drawn one after another, however fast the reader clicks. */
function follow() {
  const hash = location.hash;
  drawing = drawing.then(() => show(hash)).catch(showFailure).then(() => {
    main.dataset.shown = hash;
  });
}

addEventListener("hashchange", follow);
follow();
