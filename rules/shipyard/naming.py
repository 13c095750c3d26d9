"""What a design may be called."""

import re

from rules.names import clean, fold
from rules.shipyard.stock import SHUTTLE, STOCK

_CODES = {fold(code) for code in (*STOCK, SHUTTLE.name)}


def fit_name(typed: str) -> str:
    """A clean name, without the two characters that no workbook can hold."""
    # Twice: taking a hidden character out can leave two spaces, or a loose accent, side by side.
    return clean(clean(re.sub("[\ufffe\uffff]", "", typed)))


def is_code(name: str) -> bool:
    """Codes always mean the stock classes, or one member could change every stock scenario."""
    return fold(name) in _CODES
