"""Uploaded bytes as text."""

import codecs

from rules.refusal import Refusal

MAX_UPLOAD = 2 * 1024 * 1024


def require_size(size: int) -> None:
    if size > MAX_UPLOAD:
        raise Refusal("file-too-big", limit=MAX_UPLOAD // 2**20)


def decode(data: bytes) -> str:
    """UTF-8 or UTF-16, or else what Windows saves in Western Europe."""
    require_size(len(data))
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16",) if wide else ("utf-8-sig", "cp1252"):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n")
    raise Refusal("file-not-text")
