"""A mypy plugin: outside `rules/`, a battle's state and every part of it are read-only.

The alternative is a read-only twin of each class, which would have to be kept in step by hand.
"""

from collections.abc import Callable

from mypy.plugin import (
    AttributeContext,
    CheckerPluginInterface,
    FunctionContext,
    MethodContext,
    Plugin,
)
from mypy.types import Instance, Type, get_proper_type

# The modules whose classes a state is made of.
STATE = (
    "rules.units.",
    "rules.fleet.state.",
    "rules.fleet.ship.",
    "rules.vehicles.state.",
    "rules.vehicles.vehicle.",
    "rules.vehicles.numbers.",
)
CHANGING_METHODS = (".new_id", ".set_range", ".spend_shot")
# A scenario's reader builds a starting state, before it is any battle's. So do the benchmarks.
BUILDERS = ("rules", "bot.files.fleet", "bot.files.vehicles", "bot.files.objectives", "bench")
READ_ONLY = {"builtins.list": "typing.Sequence", "builtins.dict": "typing.Mapping"}
MESSAGE = "Only rules/ changes a state: apply a command"


class ReadOnlyState(Plugin):
    def get_attribute_hook(self, fullname: str) -> Callable[[AttributeContext], Type] | None:
        return _attribute if fullname.startswith(STATE) else None

    def get_method_hook(self, fullname: str) -> Callable[[MethodContext], Type] | None:
        changes = fullname.startswith("rules.") and fullname.endswith(CHANGING_METHODS)
        return _changing_method if changes else None

    def get_function_hook(self, fullname: str) -> Callable[[FunctionContext], Type] | None:
        return _setattr if fullname == "builtins.setattr" else None


def _is_builder(api: CheckerPluginInterface) -> bool:
    module: str = api.tree.fullname  # type: ignore[attr-defined]
    return module.startswith(BUILDERS)


def _attribute(context: AttributeContext) -> Type:
    found = get_proper_type(context.default_attr_type)
    if _is_builder(context.api):
        return found
    if context.is_lvalue:
        context.api.fail(MESSAGE, context.context)
    elif isinstance(found, Instance) and found.type.fullname in READ_ONLY:
        return context.api.named_generic_type(READ_ONLY[found.type.fullname], list(found.args))
    return found


def _changing_method(context: MethodContext) -> Type:
    if not _is_builder(context.api):
        context.api.fail(MESSAGE, context.context)
    return context.default_return_type


def _setattr(context: FunctionContext) -> Type:
    target = get_proper_type(context.arg_types[0][0])
    bases = target.type.mro if isinstance(target, Instance) else []
    if any(base.fullname.startswith(STATE) for base in bases) and not _is_builder(context.api):
        context.api.fail(MESSAGE, context.context)
    return context.default_return_type


def plugin(version: str) -> type[Plugin]:
    return ReadOnlyState
