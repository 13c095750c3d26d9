"""Reading a form that was sent back."""

from typing import Any

from bot.cogs.request import Request


def typed_in(request: Request) -> dict[str, str]:
    """What was written in each box."""
    data: dict[str, Any] = dict(request.interaction.data or {})
    boxes = [labelled["component"] for labelled in data["components"]]
    return {box["custom_id"]: box.get("value") or "" for box in boxes}
