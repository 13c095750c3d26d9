"""Messages by key, in one language, with every fact escaped."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource

from bot.locales.markup import Text, escape, join, mention
from rules.refusal import Fact, Refusal, Term

LANGUAGES = ("en", "es")
_LONG_FACT = 120


def language_of(locale: object) -> str:
    return "es" if str(locale).lower().startswith("es") else "en"


@cache
def bundle(language: str) -> FluentBundle:
    # Isolation marks would corrupt mentions.
    loaded = FluentBundle([language], use_isolating=False)
    for file in (files("bot.locales") / language).iterdir():
        if file.name.endswith(".ftl"):
            loaded.add_resource(FluentResource(file.read_text(encoding="utf-8")))
    return loaded


@lru_cache(maxsize=8192)
def _format(language: str, key: str, facts: tuple[tuple[str, str | int], ...]) -> Text:
    id, _, attribute = key.partition(".")
    message = bundle(language).get_message(id)
    pattern = message.attributes[attribute] if attribute else message.value
    if pattern is None:
        raise LookupError(key)
    text, errors = bundle(language).format_pattern(pattern, dict(facts))
    if errors:
        raise LookupError(f"{language}/{key}: {errors}")
    return Text(text)


class Words:
    """Call it with a key and facts: `words("note-removed", name=ship.name)`."""

    def __init__(self, language: str) -> None:
        self.language = language

    def __call__(self, key: str, /, **facts: str | int) -> Text:
        safe = {n: escape(v) if isinstance(v, str) else int(v) for n, v in facts.items()}
        # Fluent refuses a fact of over 1,000 characters, so a long one is put in afterwards.
        long = {n: v for n, v in safe.items() if isinstance(v, str) and len(v) > _LONG_FACT}
        if not long:
            return _format(self.language, key, tuple(safe.items()))
        slots = safe | {name: f"\0{name}\0" for name in long}
        pieces = _format(self.language, key, tuple(slots.items())).split("\0")
        return Text("".join(long.get(one, one) if n % 2 else one for n, one in enumerate(pieces)))

    def knows(self, key: str) -> bool:
        id, _, attribute = key.partition(".")
        messages = bundle(self.language)
        return messages.has_message(id) and (
            not attribute or attribute in messages.get_message(id).attributes
        )

    def listing(self, parts: Sequence[str], most: int = 12) -> Text:
        """The parts as in a sentence, cut short where there are many."""
        if len(parts) > most:
            parts = [*parts[: most - 1], self("more", count=len(parts) - most + 1)]
        if len(parts) < 2:
            return join(parts)
        return self("and", first=join(parts[:-1], ", "), last=parts[-1])

    def tell(self, key: str, facts: Mapping[str, Fact]) -> Text:
        """A message whose facts come from below the views, where there is no wording.

        A fact named `*_term(s)` holds the keys of other messages, and `*_user(s)` holds ids.
        """
        return self(key, **{name: self._fact(name, fact) for name, fact in facts.items()})

    def refusal(self, refusal: Refusal) -> Text:
        """A refusal raised `from` another gives the place, and the other gives the cause."""
        text = self.tell(f"refusal-{refusal.reason}", refusal.facts)
        cause = refusal.__cause__
        return join([text, self.refusal(cause)], " ") if isinstance(cause, Refusal) else text

    def _fact(self, name: str, fact: Fact) -> str | int:
        if isinstance(fact, list):
            return self.listing([self._one(name.removesuffix("s"), one) for one in fact])
        return fact if isinstance(fact, int) else self._one(name, fact)

    def _one(self, name: str, fact: str) -> str:
        if name.endswith("_term") or isinstance(fact, Term):
            return self(fact)
        return mention(fact) if name.endswith("_user") else fact
