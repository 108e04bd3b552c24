// What was built, from what, and what was left out.

views.set("data", { title: "Data", render: buildView });

const PUBLISHERS = { french: "French data library", osap: "OSAP", jkp: "JKP", macro: "Macro series" };

/** [publisher, terms] for the public data that this build read. */
async function credits() {
  const folders = distinct(await mart("input_files", { is_used: true, is_simulated: false }), "folder");
  return Object.entries(build.terms)
    .filter(([folder]) => folders.includes(folder))
    .map(([folder, terms]) => [PUBLISHERS[folder], terms]);
}

const everyValue = (row) => Object.values(row).join(" ");
const availability = (is) => (is == null ? DASH : element("span", { className: is ? "badge good" : "badge doubtful" }, yesNo(is)));

async function buildView() {
  const quality = await mart("data_quality");
  const files = await mart("input_files");
  // The characteristics are many, and would bury the rest.
  const areas = distinct(build.coverage, "area").filter((area) => area !== "characteristics");
  const rowsWith = (action) => where(quality, { action }).reduce((sum, row) => sum + row.n_rows, 0);
  const facts = [
    ["Built", `${build.built_at} UTC`],
    ["Market", build.is_simulated ? "Simulated" : "Real"],
    ["Stock source", build.stock_source ?? "None"],
    ["As of", build.as_of ?? "All the data"],
    ["Studies with look-ahead", build.paper_comparable ?? "None"],
    ["Settings given", build.command_line_vars ?? "None"],
    ["Versions", `dbt ${build.dbt_version}, DuckDB ${build.duckdb_version}`],
  ];
  const pairs = (rows, label) =>
    table(null, rows.map(([name, value]) => ({ name, value })), [["name", label], ["value", "", prose]]);
  return [
    heading("Data", "What was built, from what, and what was left out."),
    tiles(
      ["Files read", count(where(files, { is_used: true }).length), `Of ${count(files.length)} found`],
      ["Results and inputs available", count(where(build.coverage, { is_available: true }).length),
        `Of ${count(build.coverage.length)} that the warehouse knows`],
      ["Rows left out", count(rowsWith("left_out")), "Each with its reason below"],
      ["Rows flagged", count(rowsWith("flagged")), "Kept in the results"],
    ),
    section(
      null,
      tableCard({ title: "Coverage", about: "What is missing comes first.", source: "coverage", wide: true },
        sortedBy(ordered(build.coverage, "area", areas), "is_available", 1), [
          ["area", "Area"],
          ["item", "Item"],
          ["is_available", "Available", availability],
          ["detail", "Detail", prose],
        ], { search: everyValue, filters: [["Area", "area"], ["Available", "is_available", yesNo]] }),
      tableCard({ title: "Quality", source: "data_quality", wide: true, absent: "No row was left out or flagged." },
        sortedBy(quality, "n_rows", -1), [
          ["source", "Source"],
          ["file_name", "File"],
          ["reason", "Reason", prose],
          ["action", "Action", words],
          ["n_rows", "Rows", count],
          ["security_id", "Security"],
          ["date", "Date"],
          ["detail", "Detail", prose],
        ], { pageSize: 10, search: everyValue, filters: [["Action", "action", words]] }),
      tableCard({ title: "Files", source: "input_files", wide: true }, files, [
        ["file_name", "File", prose],
        ["layout", "Read as"],
        ["is_used", "Used", yesNo],
        ["is_simulated", "Simulated", yesNo],
        ["size_bytes", "Bytes", count],
      ], { pageSize: 10, search: everyValue }),
      tableCard({ title: "Declared samples", about: "A sealed sample is withheld from every result.", source: "evidence_samples", wide: true },
        await mart("evidence_samples"), [
          ["sample", "Sample"],
          ["status", "Status", words],
          ["data", "Data", words],
          ["first_date", "From"],
          ["last_date", "To"],
          ["n_looks", "Times examined", count],
        ]),
      card({ title: "Build", source: "build_info" }, pairs(facts, "Item")),
      card({ title: "Data credits", absent: "This build read none of the public data sets." }, pairs(await credits(), "Source")),
    ),
  ];
}
