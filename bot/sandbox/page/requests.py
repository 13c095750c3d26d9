"""What the browser sends."""

from typing import Literal

from pydantic import Base64Bytes, BaseModel, Field

from bot.sandbox.page.commands import Scalar
from bot.sandbox.page.room import Place

_A_MONTH = 31 * 24 * 3600


class Upload(BaseModel):
    name: str
    data: Base64Bytes


class Pick(BaseModel):
    """An autocomplete choice that was taken: the line has its text, and the bot gets its value."""

    option: str
    text: str
    value: Scalar


class Line(BaseModel):
    place: Place
    text: str
    picks: list[Pick] = []
    file: Upload | None = None


class Click(BaseModel):
    message: int
    custom_id: str
    values: list[str] | None = None  # only for a menu


class FilledForm(BaseModel):
    custom_id: str
    values: dict[str, bool | str | list[str] | list[Upload]]


class Dismissal(BaseModel):
    message: int


class Read(BaseModel):
    place: Place
    message: int


class Wait(BaseModel):
    seconds: float = Field(gt=0, le=_A_MONTH)


class Restart(BaseModel):
    scenario: str
    language: Literal["en", "es"]
