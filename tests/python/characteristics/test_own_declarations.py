"""A project that installs this one adds the manual's example, and makes some mistakes."""

import json
import re
import shutil

import numpy as np
import pytest

from support.building import PROJECT, Warehouse

MISTAKES = {
    "sign=0": "needs a sign of 1 or -1",
    "name='Book value'": "needs a name of lower-case letters",
    "name='earnings_to_price'": "already taken",
    "quantile=0.2": "may only have the keys",
    "family='yearly'": "needs a family among",
    "sets=['fnw']": "may be in decay_72",
    "leg_quantile=10": "needs a leg_quantile",
    "sample=[1990, 1960]": "needs a sample",
    "legs={'bottom_max': 8, 'top_min': 1}": "needs legs",
}
CALLS = {
    f"check_declarations(all[:-1] + [dict(all[-1], {mistake})])": message
    for mistake, message in MISTAKES.items()
} | {
    "check_declarations([dict(all[-1].items() | rejectattr(0, 'eq', 'sql') | list)])": "name, sql",
    "expand_formula('ratio(sales, cash')": "Brackets do not match",
}


@pytest.fixture(scope="module")
def extended(tiny, tmp_path_factory):
    project = tmp_path_factory.mktemp("project")
    for folder in ("macros", "models", "dbt_packages", "warehouse"):
        (project / folder).mkdir()
    (project / "dbt_project.yml").write_text(
        "name: mine\nprofile: anomaly_warehouse\nvars: {anomaly_schema_prefix: ''}\n"
    )
    (project / "dbt_packages" / "anomaly_warehouse").symlink_to(PROJECT)
    shutil.copy(PROJECT / "profiles.yml", project)
    shutil.copy(tiny.folder / "build.duckdb", project / "warehouse")

    manual = (PROJECT / "docs" / "characteristics.md").read_text(encoding="utf-8")
    example = re.search(r"```sql\n(\{% macro duckdb__extra.*?)```", manual, re.DOTALL)[1]
    (project / "macros" / "characteristics.sql").write_text(example)
    for number, call in enumerate(CALLS):
        (project / "models" / f"mistake_{number}.sql").write_text(
            "{% if execute %}{% set all = anomaly_warehouse.characteristics() %}"
            f"{{{{ anomaly_warehouse.{call} }}}}{{% endif %}} select 1"
        )

    warehouse = Warehouse(project / "warehouse", tiny.data)
    models = "characteristics__annual base_characteristics characteristics characteristic_catalog"
    result = warehouse.dbt("run", "--select", f"{models} package:mine", project=project)
    assert "Done." in result.stdout, result.stdout[-6000:]
    return warehouse


def test_one_declaration_reaches_the_catalogue_and_the_wide_table(extended):
    entry = extended.sql("from marts.characteristic_catalog where characteristic = 'cash_buildup'")
    assert entry[["sign", "n_accounting_items", "n_operations"]].values.tolist() == [[-1, 2, 2]]
    rows = extended.sql("""
        select cash_buildup, cash_to_assets, total_assets, asset_growth,
            lag(cash_to_assets * total_assets) over (partition by security_id order by month_end)
                as old_cash,
            lag(total_assets) over (partition by security_id order by month_end) as old_assets
        from marts.characteristics
        qualify abs(total_assets / old_assets - 1 - asset_growth) < 1e-12 and asset_growth != 0
    """)
    assert len(rows) > 500
    expected = rows.eval("(cash_to_assets * total_assets - old_cash) / old_assets")
    np.testing.assert_allclose(rows["cash_buildup"], expected, atol=1e-10)


def test_a_wrong_declaration_stops_the_build_with_the_remedy(extended):
    results = json.loads((extended.folder / "target" / "run_results.json").read_text())["results"]
    messages = {result["unique_id"]: result["message"] for result in results}
    for number, remedy in enumerate(CALLS.values()):
        assert remedy in messages[f"model.mine.mistake_{number}"]
