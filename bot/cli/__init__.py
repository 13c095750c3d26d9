"""The `zafarrancho` command. Each module here that has a `register(app)` adds its commands."""

import importlib
import importlib.util
import io
import pkgutil
import sys

import typer

from bot.cli import terminal
from bot.cli.connection import find_root_certificates


def create_app() -> typer.Typer:
    # Typer's own tracebacks print local variables, and one of those is the token.
    app = typer.Typer(
        add_completion=False, pretty_exceptions_enable=False, help=terminal.text("cli-about")
    )
    app.callback(invoke_without_command=True)(_by_itself)
    for module in pkgutil.iter_modules(__path__, f"{__name__}."):
        if register := getattr(importlib.import_module(module.name), "register", None):
            register(app)
    return app


def _by_itself(context: typer.Context) -> None:
    if context.invoked_subcommand:
        return
    from bot.cli.run import run
    from bot.cli.sandbox import sandbox

    if terminal.settings().token:
        run()
        return
    terminal.warn(terminal.text("cli-no-token"))
    if not (sys.stdin.isatty() and sys.stdout.isatty() and importlib.util.find_spec("simcord")):
        raise typer.Exit(2)
    sandbox()


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a legacy console has no ▰ and no emoji
    find_root_certificates()
    create_app()(prog_name="zafarrancho")
