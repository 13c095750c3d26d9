"""`zafarrancho verify`."""

import re
from pathlib import Path
from typing import Annotated

import typer

from bot.cli import terminal
from bot.locales.markup import plain


def register(app: typer.Typer) -> None:
    app.command(help=terminal.text("cli-verify"))(verify)


def verify(
    log: Annotated[Path, typer.Argument(help=terminal.text("cli-verify.log"))],
    posted: Annotated[
        str | None, typer.Option("--hash", help=terminal.text("cli-verify.hash"))
    ] = None,
) -> None:
    from bot.files.audit import Mismatch, audit
    from bot.files.log import read

    if posted is not None:
        posted = re.sub(r"[\s`]", "", posted).lower()  # as copied from Discord
        if not re.fullmatch(r"[0-9a-f]{64}", posted):
            terminal.stop("cli-verify-bad-hash")
    with terminal.refusals():
        found = read(terminal.read_file(log))
        try:
            counted = audit(found, posted)
        except Mismatch as mismatch:
            cause = plain(terminal.words().refusal(mismatch))
            typer.echo(terminal.text("cli-verify-failed", cause=_printable(cause)))
            raise typer.Exit(1) from None
    facts = counted._asdict() | {"title": _printable(found.title), "hash": found.seed_hash}
    typer.echo(terminal.text("cli-verify-passed", **facts))
    typer.echo(terminal.text("cli-verify-hash-agrees" if posted else "cli-verify-compare", **facts))


def _printable(text: str) -> str:
    """A stranger's log must not be able to redraw the verdict with control codes."""
    return "".join(c if c.isprintable() else " " for c in text)
