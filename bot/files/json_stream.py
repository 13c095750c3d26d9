"""Reading a JSON document a value at a time, so that one of any length fits in memory."""

import json
import re
from collections.abc import Iterator
from typing import Any, TextIO

from rules.refusal import Refusal

CHUNK = 2**20
MAX_VALUE = 128 * 2**20  # characters: the largest step, indented by an editor, is far less

_SPACE = re.compile(r"\s*")
_LONGEST_TOKEN = 40  # of those that read as something else when cut: 1.5e3, false, an escape


class JsonStream:
    def __init__(self, file: TextIO) -> None:
        self._file, self._decoder = file, json.JSONDecoder(object_pairs_hook=_without_repeats)
        self._text, self._at = "", 0
        self._line, self._column = 1, 1  # of the start of `_text`

    def peek(self) -> str:
        """The next character that is not a space, or nothing at the end."""
        while True:
            space = _SPACE.match(self._text, self._at)
            self._at = space.end() if space else self._at
            if self._at < len(self._text) or not self._read_more():
                return self._text[self._at : self._at + 1]

    def value(self) -> Any:
        self.peek()
        while True:
            try:
                value, end = self._decoder.raw_decode(self._text, self._at)
            except json.JSONDecodeError as error:
                cut_short = self._near_the_end(error.pos) or error.msg.startswith("Unterminated")
                if not (cut_short and self._read_more()):
                    raise self._not_json(error.pos) from None
            except (ValueError, RecursionError):
                raise Refusal("log-foreign") from None
            else:
                if not (self._near_the_end(end) and self._read_more()):
                    self._at = end
                    return value

    def each_value(self) -> Iterator[Any]:
        """The values of the array that comes next."""
        return (self.value() for _ in self._members("[", "]"))

    def each_key(self) -> Iterator[str]:
        """The keys of the object that comes next. The caller reads the value after each."""
        seen: set[str] = set()
        for _ in self._members("{", "}"):
            if self.peek() != '"':
                raise self._not_json(self._at)
            key = self.value()
            if key in seen:
                raise _repeated(key)
            seen.add(key)
            self._take(":")
            yield key

    def require_end(self) -> None:
        if self.peek():
            raise self._not_json(self._at)

    def _members(self, opening: str, closing: str) -> Iterator[None]:
        self._take(opening)
        if self.peek() != closing:
            yield
            while self.peek() == ",":
                self._take(",")
                yield
        self._take(closing)

    def _take(self, mark: str) -> None:
        if self.peek() != mark:
            raise self._not_json(self._at)
        self._at += 1

    def _near_the_end(self, index: int) -> bool:
        return index > len(self._text) - _LONGEST_TOKEN

    def _read_more(self) -> bool:
        """Drop what has been read, and at least double the rest."""
        unread = len(self._text) - self._at
        if unread > MAX_VALUE:
            raise Refusal("file-too-big", limit=MAX_VALUE // 2**20)
        if more := self._file.read(max(CHUNK, unread)):
            self._line, self._column = self._place(self._at)
            self._text, self._at = self._text[self._at :] + more, 0
        return bool(more)

    def _place(self, index: int) -> tuple[int, int]:
        breaks = self._text.count("\n", 0, index)
        column = index - self._text.rfind("\n", 0, index) if breaks else self._column + index
        return self._line + breaks, column

    def _not_json(self, index: int) -> Refusal:
        line, column = self._place(index)
        return Refusal("log-not-json", line=str(line), column=str(column))


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members: dict[str, Any] = {}
    for key, value in pairs:
        if key in members:
            raise _repeated(key)
        members[key] = value
    return members


def _repeated(key: str) -> Refusal:
    """With a key twice, a person could read one roll while the check passed on another."""
    return Refusal("log-repeated-key", key=key[:40])
