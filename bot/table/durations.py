"""The time allowed for a turn, as people type it in either language."""

import re

from rules.names import MAX_NAME, fold
from rules.refusal import Refusal

MINUTE, HOUR, DAY = 60, 3600, 86400
SHORTEST, LONGEST = MINUTE, 30 * DAY

_UNITS = {
    name: seconds
    for seconds, names in {
        1: "s sec secs second seconds seg segundo segundos",
        MINUTE: "m min mins minute minutes minuto minutos",
        HOUR: "h hs hr hrs hour hours hora horas",
        DAY: "d day days dia dias",
        7 * DAY: "w wk week weeks sem semana semanas",
    }.items()
    for name in names.split()
}
_OFF = {"0", "off", "no", "none", "never", "nada", "ninguno", "nunca", "sin plazo", "desactivado"}
# Two decimals at most: 1.440 could be one and a bit, or a day's minutes.
_PART = re.compile(
    r"(\d{1,7}(?:[.,]\d{1,2})?|(?:an?|one|una?) ) ?([a-z]+)\.?(?:,? and |,? y |,? )?"
)


def parse(typed: str) -> int | None:
    """Seconds, in whole minutes, or None for no deadline: `36h`, `1 día y 12 horas`, `off`."""
    text = fold(typed)
    if text in _OFF:
        return None
    text = re.sub(r"^(\d+) ?[h:] ?([0-5]\d)(?: ?h)?$", r"\1h \2m", text)  # 1h30 and 1:30
    seconds, at = 0.0, 0
    while at < len(text) or not at:
        part = _PART.match(text, at)
        if not part or part[2] not in _UNITS:
            raise Refusal("deadline-unreadable", typed=typed.strip()[:MAX_NAME])
        count = float(part[1].replace(",", ".")) if part[1][0].isdigit() else 1
        seconds, at = seconds + count * _UNITS[part[2]], part.end()
    if not seconds:
        return None
    if not SHORTEST <= seconds <= LONGEST:
        raise Refusal("deadline-out-of-range", low_time=spell(SHORTEST), high_time=spell(LONGEST))
    return round(seconds / MINUTE) * MINUTE


def spell(seconds: int) -> str:
    """`1 d 12 h`: of no language, as a note stores it. `Words.duration` puts it in words."""
    parts = {"d": seconds // DAY, "h": seconds % DAY // HOUR, "min": seconds % HOUR // MINUTE}
    return " ".join(f"{count} {symbol}" for symbol, count in parts.items() if count)
