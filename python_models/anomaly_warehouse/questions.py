"""The dbt analyses as plain SQL on the published copy, without waiting for dbt to parse."""

from collections.abc import Mapping
from pathlib import Path

import jinja2

from anomaly_warehouse.errors import InputError
from anomaly_warehouse.installing.files import INSTALLED_PROJECT
from anomaly_warehouse.quoting import identifier, literal


def questions() -> dict[str, Path]:
    """Each analysis by name. The current folder's come before the installed ones."""
    return {
        path.stem: path
        for root in (INSTALLED_PROJECT, Path.cwd())
        for path in sorted(root.glob("analyses/**/[!.]*.sql"))
    }


def title(path: Path) -> str:
    """The first line of the opening comment."""
    return path.read_text(encoding="utf-8").partition("\n")[0].strip("-{#}/* ")


def plain_sql(path: Path, settings: Mapping[str, str]) -> str:
    asked: set[str] = set()

    def var(name: str, *default: object) -> object:
        asked.add(name)
        if name not in settings and not default:
            raise InputError(f"{path.stem} needs --var {name}=VALUE")
        return settings.get(name, *default)

    try:
        template = jinja2.Template(
            path.read_text(encoding="utf-8"), undefined=jinja2.StrictUndefined
        )
        sql = template.render(
            ref=lambda *names: f"marts.{identifier(names[-1])}",
            var=var,
            anomaly_warehouse={"text": lambda value: "null" if value is None else literal(value)},
        )
    except jinja2.TemplateError as error:
        raise InputError(f"{path}: {error}. `dbt show --select {path.stem}` knows more.") from None
    if unknown := sorted(settings.keys() - asked):
        raise InputError(
            f"{path.stem} has no var {unknown[0]}. It has: {', '.join(sorted(asked)) or 'none'}."
        )
    return sql.strip()
