"""Loading the cogs, and telling Discord of their commands."""

import hashlib
import importlib
import json
import logging
import pkgutil
from typing import Any

from discord import app_commands
from discord.ext import commands

import bot.cogs
from bot.cogs.base import Cog
from bot.cogs.router import Router
from bot.cogs.services import Services
from bot.cogs.translation import Spanish, word_in_english
from bot.store import meta

log = logging.getLogger(__name__)


async def load_cogs(client: commands.AutoShardedBot, services: Services) -> None:
    for module in pkgutil.walk_packages(bot.cogs.__path__, "bot.cogs."):
        importlib.import_module(module.name)
    kinds = sorted(Cog.__subclasses__(), key=lambda kind: kind.__module__)
    cogs = [kind(services) for kind in kinds]
    groups: dict[str, app_commands.Group] = {}
    groups_in_dms = {cog.group for cog in cogs if cog.group and cog.in_dms}
    client.tree.allowed_installs = app_commands.AppInstallationType(guild=True, user=False)
    for cog in cogs:
        in_dms = cog.in_dms or cog.group in groups_in_dms
        contexts = app_commands.AppCommandContext(guild=True, dm_channel=in_dms)
        for command in cog.get_app_commands():
            if cog.group is None:
                command.allowed_contexts = contexts
                continue
            group = app_commands.Group(name=cog.group, description="…", allowed_contexts=contexts)
            groups.setdefault(cog.group, group).add_command(command)
        await client.add_cog(cog, override=True)  # each cog of a group registers that same group
    await client.add_cog(Router(services, cogs))
    word_in_english(client.tree)
    await client.tree.set_translator(Spanish())


async def described(tree: app_commands.CommandTree[Any]) -> list[dict[str, Any]]:
    """The commands as Discord takes them."""
    return [await one.get_translated_payload(tree, Spanish()) for one in tree.get_commands()]


async def published(client: commands.AutoShardedBot, application: int) -> bool:
    """Whether Discord has these very commands, with these options."""
    known: list[Any] = await client.http.get_global_commands(application)
    return _outline(known) == _outline(await described(client.tree))


def _outline(nodes: list[dict[str, Any]]) -> dict[str, Any]:
    """Only what Discord gives back as it was sent."""
    return {node["name"]: (node["type"], _outline(node.get("options") or [])) for node in nodes}


async def sync(client: commands.AutoShardedBot, services: Services) -> None:
    """Only when something has changed: Discord allows few of these a day."""
    application = client.application_id
    assert application  # known since the login
    text = json.dumps([application, await described(client.tree)], sort_keys=True)
    fingerprint = hashlib.sha256(text.encode()).hexdigest()
    unchanged = await meta.get(services.db, "commands") == fingerprint
    # Another copy of the bot may have replaced them since.
    if unchanged and await published(client, application):
        return
    await client.tree.sync()
    log.info("Discord has been given the commands")
    await meta.put(services.db, "commands", fingerprint)
