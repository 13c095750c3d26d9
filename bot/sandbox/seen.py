"""A message as a person sees it."""

from typing import Any

import discord
import simcord

from bot.locales.markup import Text, plain


class Seen:
    """Always shows the message as it is now, edits included."""

    def __init__(
        self, env: simcord.Env, message: discord.Message | simcord.ResponseMessage
    ) -> None:
        self._backend = env.backend
        self.id = message.id
        is_reply = isinstance(message, simcord.ResponseMessage)
        self.channel = message.channel_id if is_reply else message.channel.id  # type: ignore[union-attr]
        self._stored = env.backend.get_message(self.channel, self.id)
        self.handle = simcord.ResponseMessage(env, self._stored)

    @property
    def markup(self) -> str:
        parts: list[str | None] = [self._stored.content]
        for embed in self._stored.embeds:
            parts += [embed.get("title"), embed.get("description")]
            parts += [f"{field['name']}\n{field['value']}" for field in embed.get("fields", ())]
            parts.append(embed.get("footer", {}).get("text"))
        return "\n".join(part for part in parts if part)

    @property
    def text(self) -> str:
        return plain(Text(self.markup))

    @property
    def private(self) -> bool:
        return self._stored.is_ephemeral

    @property
    def edited(self) -> bool:
        return self._stored.edited_timestamp is not None

    @property
    def pings(self) -> list[int]:
        return list(self._stored.ping_user_ids)

    @property
    def files(self) -> dict[str, bytes]:
        cdn = self._backend.cdn
        return {file["filename"]: cdn.get(file["url"]) or b"" for file in self._stored.attachments}

    @property
    def controls(self) -> list[dict[str, Any]]:
        return [item for row in self._stored.components for item in row["components"]]

    @property
    def buttons(self) -> list[str]:
        return [item["label"] for item in self.controls if "label" in item]

    @property
    def options(self) -> list[str]:
        return [option["label"] for item in self.controls for option in item.get("options", ())]

    def control(self, name: str) -> dict[str, Any] | None:
        """The first button or menu that has `name` among the parts of its id."""
        return next((item for item in self.controls if name in item["custom_id"].split(":")), None)

    def __repr__(self) -> str:
        return f"{self.text}\n{self.buttons}"
