"""Uploaded bytes as text."""

import codecs
from contextlib import suppress

from rules.refusal import Refusal

MAX_UPLOAD = 2 * 1024 * 1024

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it starts with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Excel's "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)" in Western Europe.
_LEGACY = ("cp1252", "mac_roman", "cp850")
_SPANISH = "áéíóúüñÁÉÍÓÚÑ"


def require_size(size: int) -> None:
    if size > MAX_UPLOAD:
        raise Refusal("file-too-big", limit=MAX_UPLOAD // 2**20)


def decode(data: bytes) -> str:
    """Unicode, or else whichever older encoding reads best. Every line ends in a line feed."""
    require_size(len(data))
    try:
        text = data.decode(_unicode_form(data))
    except UnicodeDecodeError:
        text = _legacy(data)
    text = text.lstrip("\ufeff").rstrip("\0\x1a")  # some exporters pad, or end as DOS did
    if "\0" in text:
        raise Refusal("file-not-text")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _unicode_form(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in that every other byte of Latin text is zero.
    start = data[:200]
    for half, encoding in ((start[1::2], "utf-16-le"), (start[::2], "utf-16-be")):
        if half.count(0) > 0.8 * len(half):
            return encoding
    return "utf-8"


def _legacy(data: bytes) -> str:
    """Line by line: a list that two programs have added to can be UTF-8 in part."""
    lines = data.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
    older = {line for line in lines if line.decode(errors="ignore").encode() != line}
    encoding = _likeliest(b"".join(older))
    return "".join(line.decode(encoding if line in older else "utf-8") for line in lines)


def _likeliest(data: bytes) -> str:
    scores = {}
    for encoding in _LEGACY:
        with suppress(UnicodeDecodeError):
            text = data.decode(encoding)
            scores[encoding] = sum(map(text.count, _SPANISH))
            if encoding == "cp1252":
                # By far the commonest, so its punctuation and other accents count for it too.
                scores[encoding] += sum(map(text.count, "“”‘«»€¿¡àèòçïöäâêôãõ"))
                scores[encoding] += sum(map(text.count, (" – ", " — ", "’s", ";–", ";—")))
    return max(scores, key=scores.__getitem__)
