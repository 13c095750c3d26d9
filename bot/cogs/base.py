"""What every cog is made of: commands, clicks and suggestions, each taking a `Request`."""

import functools
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from itertools import islice
from typing import Any, ClassVar, NamedTuple, TypeAlias, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs.request import Request, answering
from bot.cogs.services import Services
from bot.delivery.permissions import invite_link
from bot.locales.markup import Text
from rules.names import fold
from rules.refusal import Refusal

MAX_SUGGESTIONS = 25
MAX_SUGGESTION_LENGTH = 100

Handler: TypeAlias = Callable[..., Awaitable[None]]
H = TypeVar("H", bound=Handler)
# Gives (label, value) for everything that an option could be. The typed text filters them.
Suggester: TypeAlias = Callable[[Request], Awaitable[Iterable[tuple[str, str]]]]


class Cog(commands.Cog):
    # Cogs that name the same group share it, so a group's commands can be split by subject.
    group: ClassVar[str | None] = None
    # Discord lets a whole group into DMs or none of it, so its other cogs refuse there.
    in_dms: ClassVar[bool] = False

    def __init__(self, services: Services) -> None:
        self.services, self.table = services, services.table


class Click(NamedTuple):
    action: str
    acknowledge: bool


async def serve(request: Request, acknowledge: bool, handle: Callable[[], Awaitable[None]]) -> None:
    async with answering(request):
        _require_invited(request)
        if acknowledge:
            await request.acknowledge()
            await request.notice_languages()
        await handle()


def _require_invited(request: Request) -> None:
    """The commands can be installed without the bot, which could then post nothing."""
    client = request.services.client
    if request.server and not client.get_guild(request.server):
        raise Refusal("not-invited", link=Text(invite_link(client.application_id)))


def command(
    name: str | None = None, /, *, acknowledge: bool = True, **suggesters: Suggester
) -> Callable[[Handler], app_commands.Command[Any, ..., None]]:
    """A slash command: `async def name(self, request, option: type, ...)`.

    It is acknowledged privately before it runs. One that answers in public, or with a modal, turns
    that off and acknowledges for itself. Other keywords give options their autocomplete.
    """

    def decorate(method: Handler) -> app_commands.Command[Any, ..., None]:
        @functools.wraps(method)
        async def callback(cog: Cog, interaction: discord.Interaction, **options: Any) -> None:
            request = Request(cog.services, interaction)

            async def handle() -> None:
                if not cog.in_dms:
                    request.require_server()
                await _read_labels(request, options, suggesters)
                await method(cog, request, **options)

            await serve(request, acknowledge, handle)

        made: app_commands.Command[Any, ..., None] = app_commands.Command(
            name=name or method.__name__, description="…", callback=callback
        )
        for option, suggester in suggesters.items():
            made.autocomplete(option)(_autocomplete(suggester))
        return made

    return decorate


def click(action: str, *, acknowledge: bool = True) -> Callable[[H], H]:
    """A button, menu or modal: `async def name(self, request, *ids)`, with the ids as text."""

    def decorate(method: H) -> H:
        method.click = Click(action, acknowledge)  # type: ignore[attr-defined]
        return method

    return decorate


async def _read_labels(
    request: Request, options: dict[str, Any], suggesters: dict[str, Suggester]
) -> None:
    """Discord sends a suggestion's label for its value where a command is pasted, or edited."""
    for option, suggester in suggesters.items():
        typed = options.get(option)
        if not typed or " " not in typed:  # a label says more than its value, after a space
            continue
        with suppress(Refusal):
            offered = list(await suggester(request))
            meant = [
                value for label, value in offered if label[:MAX_SUGGESTION_LENGTH].strip() == typed
            ]
            if meant and all(value != typed for _, value in offered):
                options[option] = meant[0]
                setattr(request.interaction.namespace, option, meant[0])  # for the next suggester


def _autocomplete(suggester: Suggester) -> Any:
    async def complete(interaction: discord.Interaction, typed: str) -> list[Any]:
        services = interaction.client.services  # type: ignore[attr-defined]
        try:
            options = await suggester(Request(services, interaction))
        except Refusal:
            return []
        wanted = fold(typed)
        found = ((label, value) for label, value in options if wanted in fold(f"{label} {value}"))
        return [
            app_commands.Choice(name=label[:MAX_SUGGESTION_LENGTH], value=value)
            for label, value in islice(found, MAX_SUGGESTIONS)
        ]

    return complete
