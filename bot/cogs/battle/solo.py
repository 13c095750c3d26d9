"""/battle solo, and the welcome whose button opens one."""

import logging

import discord

from bot.cogs.base import Cog, click, command
from bot.cogs.battle.play import opening_words, scenario_names
from bot.cogs.request import Request
from bot.delivery import payload, permissions
from bot.files.setup import Opening
from bot.games import scenario as scenarios
from bot.locales.words import Words, language_of
from bot.table import opening, play
from bot.views import welcome

log = logging.getLogger(__name__)

FIRST_SCENARIO = "duel"


class Solo(Cog):
    group = "battle"

    @command(scenario=scenario_names)
    async def solo(self, request: Request, scenario: str | None = None) -> None:
        await self._open(request, scenario or FIRST_SCENARIO)

    @click(welcome.PLAY_NOW)
    async def play_now(self, request: Request) -> None:
        await self._open(request, FIRST_SCENARIO)

    async def _open(self, request: Request, scenario: str) -> None:
        words, public = request.words, await opening_words(request)
        stock = scenarios.stock(scenario, public)
        setup = scenarios.from_table(stock, Opening(language=public.language))
        opened = await play.create(
            self.table,
            server=request.require_server(),
            channel=request.channel,
            parent=request.parent,
            seating=opening.solo(request.requester, words.language, setup.game, setup.state),
            title=stock["title"],
            game=setup.game,
            state=setup.state,
        )
        battle = await play.start(self.table, opened.id, request.requester)
        warning = await request.posting_warning()
        await request.reply(welcome.solo_opened(battle, request.user, words, warning))

    @Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        chosen = await self.services.languages.chosen_by(guild.id)
        words = Words(chosen or language_of(guild.preferred_locale))
        if channel := _where_to_greet(guild):
            try:
                await channel.send(**await payload.for_send(welcome.welcome(words, bool(chosen))))
            except discord.HTTPException as error:
                log.info("Server %d took no welcome: %s", guild.id, error)


def _where_to_greet(guild: discord.Guild) -> discord.TextChannel | None:
    """Where a battle could be played. Best is one open to all, and then the server's own choice."""

    def can_play(channel: discord.TextChannel) -> bool:
        missing = permissions.first_missing(channel.permissions_for(guild.me), channel, False)
        return missing in (None, permissions.ATTACH)

    def merit(channel: discord.TextChannel) -> tuple[bool, bool]:
        everyone = channel.permissions_for(guild.default_role)
        return everyone.send_messages, channel == guild.system_channel

    return max(filter(can_play, guild.text_channels), key=merit, default=None)
