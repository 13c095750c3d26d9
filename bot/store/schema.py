"""Bringing a database file up to date, by the numbered files of `migrations/`."""

import sqlite3
from contextlib import closing
from importlib.resources import files
from pathlib import Path

APPLICATION_ID = 0x5A414641  # "ZAFA": tells our files from any other SQLite file


class UnusableDatabase(Exception):
    """The file cannot serve as the bot's database. `reason` names `cli-database-<reason>`."""

    def __init__(self, reason: str, path: Path, detail: str = "") -> None:
        super().__init__(f"{path}: {reason} {detail}".strip())
        self.reason, self.path, self.detail = reason, path, detail


def migrations() -> list[str]:
    folder = files("bot.store") / "migrations"
    scripts = sorted((f for f in folder.iterdir() if f.name.endswith(".sql")), key=lambda f: f.name)
    return [script.read_text(encoding="utf-8") for script in scripts]


def migrate(path: Path) -> None:
    """Create or upgrade the database, backing it up first. Refuses one from a later version."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            _upgrade(connection, path)
    except (sqlite3.Error, OSError) as error:
        raise UnusableDatabase("unreadable", path, str(error)) from error


def _upgrade(connection: sqlite3.Connection, path: Path) -> None:
    scripts = migrations()
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    (owner,) = connection.execute("PRAGMA application_id").fetchone()
    if owner != APPLICATION_ID and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise UnusableDatabase("foreign", path)
    if version > len(scripts):
        raise UnusableDatabase("newer", path)
    if 0 < version < len(scripts):
        with closing(sqlite3.connect(path.with_name(f"{path.name}.v{version}.bak"))) as copy:
            connection.backup(copy)
    connection.execute("PRAGMA journal_mode = WAL")
    for number, script in enumerate(scripts[version:], version + 1):
        stamp = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number};"
        connection.executescript(f"BEGIN IMMEDIATE; {script}\n{stamp} COMMIT;")
