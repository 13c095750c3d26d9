"""The command tree, for tests that must reach every command, those added later included."""

from discord import AppCommandOptionType as Kind
from discord import app_commands

LIST = ("ships.csv", b"name,size\nLince,9\n")


def every_command(sim):
    found = sim.env.bot.tree.walk_commands()
    return {
        command.qualified_name: {option.display_name: option for option in command.parameters}
        for command in found
        if isinstance(command, app_commands.Command)
    }


def is_text(option):
    return option.type is Kind.string and not option.choices


def usual(command, options, name):
    """What a command needs in order to work, where everything is called `name`."""
    texts = {"dice": "2d6", "model": "car", "name": name}
    if command.endswith(" add"):
        texts |= {"name": "Extra", "design": "FR"}
    needed = {}
    for key, option in options.items():
        if not option.required:
            continue
        if option.choices:
            needed[key] = option.choices[0].value
        elif option.type is Kind.string:
            needed[key] = texts.get(key, name)
        else:
            needed[key] = LIST if option.type is Kind.attachment else option.min_value or 1
    return needed
