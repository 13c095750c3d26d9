"""Bringing a database file up to date, by the numbered files of `migrations/`."""

import json
import sqlite3
from contextlib import closing
from importlib.resources import files
from pathlib import Path

from bot.store.file import (
    APPLICATION_ID,
    UnusableDatabase,
    check_sqlite,
    connect,
    copy,
    explained,
    version_of,
)
from rules.names import fold


def migrations() -> list[str]:
    folder = files("bot.store") / "migrations"
    scripts = sorted((f for f in folder.iterdir() if f.name.endswith(".sql")), key=lambda f: f.name)
    return [script.read_text(encoding="utf-8") for script in scripts]


def steps_behind(version: int, path: Path) -> int:
    """How many migrations a file still needs. Refuses one from a later version."""
    behind = len(migrations()) - version
    if behind < 0:
        raise UnusableDatabase("newer", path)
    return behind


def migrate(path: Path) -> None:
    """Create or upgrade the database, backing it up first. Each migration is whole or not made."""
    check_sqlite(path)
    with explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(connect(path)) as connection:
            _upgrade(connection, path)


def _upgrade(connection: sqlite3.Connection, path: Path) -> None:
    version = version_of(connection, path)
    if steps_behind(version, path) and version:
        copy(connection, path.with_name(f"{path.name}.v{version}.bak"))
    connection.execute("PRAGMA journal_mode = WAL")
    connection.create_function("design_key", 1, _design_key)
    for number, script in enumerate(migrations()[version:], version + 1):
        stamp = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number};"
        connection.executescript(f"BEGIN IMMEDIATE; {script}\n{stamp} COMMIT;")


def _design_key(design: str) -> str:
    try:
        return fold(json.loads(design)["name"])
    except (ValueError, KeyError, TypeError):  # one damaged design must not stop an upgrade
        return ""
