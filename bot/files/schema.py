"""Checking a parsed file against a model, with errors that name the key and the cause."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from difflib import get_close_matches
from typing import Annotated, Any, TypeVar

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    ValidationError,
    ValidatorFunctionWrapHandler,
    field_validator,
    model_validator,
)
from pydantic_core import PydanticKnownError

from rules.names import MAX_NAME, fold
from rules.refusal import Refusal

Model = TypeVar("Model", bound=BaseModel)

# The bound of every figure that play goes on adding to, such as a turn, a position or a fire's
# power. Only a battle that was set up close to it gets there, and its save stops at it.
MAX_RUNNING = 10**12
Running = Annotated[int, Field(ge=0, le=MAX_RUNNING)]
RunningFromOne = Annotated[int, Field(ge=1, le=MAX_RUNNING)]


class TomlTable(BaseModel):
    """A TOML table that takes no key but its own."""

    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _only_known_keys(cls, data: Any) -> Any:
        for key in data if isinstance(data, dict) else ():
            if key not in cls.model_fields:
                typed = str(key)[:MAX_NAME]
                if close := get_close_matches(typed.lower(), cls.model_fields, n=1):
                    raise Refusal("key-misspelt", key=typed, suggestion=close[0])
                raise Refusal("key-unknown", key=typed, known=", ".join(cls.model_fields))
        return data

    @field_validator("*", mode="wrap")
    @classmethod
    def _as_meant(cls, value: Any, check: ValidatorFunctionWrapHandler) -> Any:
        """A choice is taken in any letter case, but `lasers = true` is not taken for one laser."""
        try:
            checked = check(value)
        except ValidationError:
            if isinstance(value, str):
                with suppress(ValidationError):
                    return check(fold(value))
            raise
        if isinstance(value, bool) and type(checked) is int:
            raise PydanticKnownError("int_type")
        return checked


def read(model: type[Model], data: Any) -> Model:
    try:
        return model.model_validate(data)
    except ValidationError as invalid:
        error = invalid.errors(include_url=False)[0]
    key = ".".join(str(part + 1 if isinstance(part, int) else part) for part in error["loc"])[:80]
    kind, bounds = error["type"], error.get("ctx", {})
    if kind == "missing":
        raise Refusal("key-missing", key=key)
    facts = {"key": key, "value": str(error["input"])[:MAX_NAME]}
    if not key:
        raise Refusal("entry-not-a-table", value=facts["value"])
    if "expected" in bounds:
        options = bounds["expected"].replace(" or ", ", ").replace("'", "")
        raise Refusal("value-not-among", options=options, **facts)
    if kind in ("greater_than_equal", "less_than_equal"):
        low = kind == "greater_than_equal"
        raise Refusal(
            "value-too-low" if low else "value-too-high",
            bound=bounds["ge" if low else "le"],
            **facts,
        )
    if kind == "too_long":
        count, limit = len(error["input"]), bounds["max_length"]
        raise Refusal("too-many-entries", key=key, count=count, limit=limit)
    wanted = "int" if kind == "finite_number" else kind.partition("_")[0]
    known = wanted in ("int", "bool", "string", "list")
    raise Refusal("value-wrong-kind", kind_term=f"kind-{wanted if known else 'table'}", **facts)


@contextmanager
def within(table: str, index: int, entry: Any) -> Iterator[None]:
    """Say which of a list of tables a refusal is about."""
    try:
        yield
    except Refusal as refusal:
        name = entry.get("name") if isinstance(entry, dict) else None
        label = name[:MAX_NAME] if isinstance(name, str) and name.strip() else str(index + 1)
        raise Refusal("within", table=table, label=label) from refusal
