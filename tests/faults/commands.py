"""The command tree, for tests that must reach every command, those added later included."""

from discord import AppCommandOptionType as Kind
from discord import app_commands


def every_command(sim):
    found = sim.env.bot.tree.walk_commands()
    return {
        command.qualified_name: {option.display_name: option for option in command.parameters}
        for command in found
        if isinstance(command, app_commands.Command)
    }


def is_text(option):
    return option.type is Kind.string and not option.choices
