"""Someone at the simulated table, who can do only what a real user can."""

from typing import Any

import simcord

from bot.sandbox.seen import Seen


class Answer:
    """What came of a command or a click."""

    def __init__(self, env: simcord.Env, result: simcord.InteractionResult) -> None:
        self._env, self.result = env, result

    @property
    def message(self) -> Seen:
        """The last thing that the bot sent or redrew for it."""
        message = [self.result.response, *self.result.followups][-1]
        assert message, "the bot did not answer"
        return Seen(self._env, message)

    @property
    def text(self) -> str:
        return self.message.text


class Person:
    def __init__(self, member: simcord.MemberActor, channel: simcord.ChannelHandle | None) -> None:
        self.member, self._channel, self._env = member, channel, member._env
        self.id, self.name, self.mention = member.id, member.name, member.mention

    def at(self, channel: simcord.ChannelHandle) -> "Person":
        return Person(self.member, channel)

    @property
    def by_dm(self) -> "Person":
        return Person(self.member, None)

    @property
    def dms(self) -> list[Seen]:
        return [Seen(self._env, message) for message in self.member.user.dm_channel.history()]

    @property
    def panel(self) -> Seen:
        """The newest order panel in their DMs."""
        return [seen for seen in self.dms if seen.control("order")][-1]

    async def run(self, command: str, /, **options: Any) -> Answer:
        """A slash command. A file is `(name, bytes)`."""
        given = {k: v.member if isinstance(v, Person) else v for k, v in options.items()}
        if self._channel is None:
            return Answer(self._env, await self.member.user.slash(command, **given))
        return Answer(self._env, await self.member.slash(self._channel, command, **given))

    async def suggestions(
        self, command: str, option: str, typed: str = "", /, **filled: Any
    ) -> list[str]:
        if self._channel is None:
            choices = await self.member.user.autocomplete(command, option, typed, **filled)
        else:
            choices = await self.member.autocomplete(
                self._channel, command, option, typed, **filled
            )
        return [choice["value"] for choice in choices]

    async def press(self, seen: Seen, button: str) -> Answer:
        """Press a button, by its label or by a part of its id."""
        item = next((i for i in seen.controls if i.get("label") == button), seen.control(button))
        assert item, f"no {button!r} among {seen.buttons}"
        result = await self._actor(seen).click(seen.handle, custom_id=item["custom_id"])
        return Answer(self._env, result)

    async def choose(self, seen: Seen, *labels: str) -> Answer:
        """Choose options by their labels, in the first menu that has them all."""
        for menu in seen.controls:
            values = {option["label"]: option["value"] for option in menu.get("options", ())}
            if values and values.keys() >= set(labels):
                return await self.select(seen, menu, [values[label] for label in labels])
        raise AssertionError(f"no {labels} among {seen.options}")

    async def select(self, seen: Seen, menu: dict[str, Any], values: list[str]) -> Answer:
        result = await self._actor(seen).select(seen.handle, values, custom_id=menu["custom_id"])
        return Answer(self._env, result)

    async def submit(self, shown: Answer, values: dict[str, Any]) -> Answer:
        """Fill in the modal that an answer opened."""
        actor = self.member.user if self._channel is None else self.member
        return Answer(self._env, await actor.submit_modal(shown.result, values))

    def _actor(self, seen: Seen) -> simcord.MemberActor | simcord.UserHandle:
        in_dm = self._env.backend.get_channel(seen.channel).guild_id is None
        return self.member.user if in_dm else self.member
