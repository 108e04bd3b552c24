"""The `anomalies` command."""

import importlib
import pkgutil
from typing import Any

import click

from anomaly_warehouse import commands
from anomaly_warehouse.errors import InputError


class Commands(click.Group):
    """Imports only the command that is run, as the numerics are slow to load."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name for module in pkgutil.iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        return importlib.import_module(f"{commands.__name__}.{cmd_name}").command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except InputError as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=Commands)
@click.version_option(package_name="anomaly-warehouse")
def main() -> None:
    """Tools around the warehouse. `dbt build` does the main job."""
