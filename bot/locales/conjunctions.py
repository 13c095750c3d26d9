"""Spanish «y» and «o», which become «e» and «u» before their own sound: «Vuelo e Ingeniería».

The word that follows is often a fact, so a message cannot choose. It is written with «y» or «o»,
marked as it loads, and settled once it is filled in. A «y» in a user's own text has no mark.
"""

import re
import unicodedata

_MARK = "\x1f"
_BEFORE_A_FACT = re.compile(r"(?<=\s)[yo](?= [*_`«“]*\{)")
_MARKED = re.compile(rf"([yo]){_MARK}(?= (.{{0,24}}))")
_UNSPOKEN = re.compile(r"(?:_|[^\w<+−-])*")  # markup, quotes and emoji, but no mention or sign
# «Isla», «Hidra» and «Ymir», but not «hielo» or «Yamato».
_SOUNDS_I = re.compile(r"h?í|i|hi(?![aeouáéóú])|y(?![aeiouáéíóú]|\b)", re.IGNORECASE)
# «Orión» and «Hoz»; and ocho, ochenta, once and once mil.
_SOUNDS_O = re.compile(r"h?[oó]|8|11(?:\d{3})*(?!\d)", re.IGNORECASE)
_BETWEEN_MENTIONS = re.compile(r"(<@\d+>) y (?=<@\d+>)")


def marked(source: str) -> str:
    return _BEFORE_A_FACT.sub(rf"\g<0>{_MARK}", source)


def settled(text: str) -> str:
    return _MARKED.sub(lambda found: before(found[1], found[2]), text) if _MARK in text else text


def before(conjunction: str, word: str) -> str:
    """The form that «y» or «o» takes before that word."""
    spoken = _UNSPOKEN.sub("", unicodedata.normalize("NFC", word), count=1)
    if conjunction == "y":
        return "e" if _SOUNDS_I.match(spoken) else "y"
    return "u" if _SOUNDS_O.match(spoken) else "o"


def before_unseen_names(text: str) -> str:
    """Where Discord draws a mention, the name is not ours to know. A comma suits any."""
    return _BETWEEN_MENTIONS.sub(r"\1, ", text)
