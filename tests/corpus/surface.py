"""The public Python names of `docs/library.md`, with the parameters of those that can be called."""

import inspect
from enum import Enum
from importlib import import_module
from importlib.util import find_spec
from pkgutil import resolve_name

from pydantic import BaseModel

MODULES = [
    "weevil",
    "weevil.conformance",
    *(f"weevil.core.{name}" for name in ("errors", "model", "text")),
    *(
        f"weevil.engine.{name}"
        for name in ("creation", "data", "game", "operation", "play", "sheet", "tables")
    ),
]


def surface():
    found = {}
    for module in map(import_module, filter(find_spec, MODULES)):
        own = [name for name, it in vars(module).items() if _home(it) == module.__name__]
        for name in _public(getattr(module, "__all__", own)):
            thing, path = getattr(module, name), f"{module.__name__}:{name}"
            found[path] = _parameters(thing)
            for member in _public(_own_members(thing)):
                found[f"{path}.{member}"] = _parameters(getattr(thing, member))
    return found


def breaks(released):
    for path, then in released.items():
        try:
            now = _parameters(resolve_name(path))
        except (AttributeError, ImportError):
            yield f"{path} is gone"
            continue
        in_order = now["positional"][: len(then["positional"])] == then["positional"]
        if not (
            in_order and {*then["all"]} <= {*now["all"]} and {*now["needed"]} <= {*then["needed"]}
        ):
            yield f"{path} took {then}, and takes {now}"


def _home(thing):
    return thing.__module__ if inspect.isclass(thing) or inspect.isfunction(thing) else None


def _public(names):
    return [name for name in names if not name.startswith(("_", "model_"))]


def _own_members(thing):
    kinds = thing.__mro__ if inspect.isclass(thing) else ()
    ours = [vars(kind) for kind in kinds if kind.__module__.startswith("weevil")]
    return [
        name for names in ours for name, it in names.items() if not inspect.ismemberdescriptor(it)
    ]


def _parameters(thing):
    if inspect.isclass(thing) and issubclass(thing, BaseModel):
        needed = [name for name, field in thing.model_fields.items() if field.is_required()]
        return {"all": list(thing.model_fields), "positional": [], "needed": needed}
    is_ours = (_home(getattr(thing, "__func__", thing)) or "").startswith("weevil")
    is_enum = inspect.isclass(thing) and issubclass(thing, Enum)
    each = inspect.signature(thing).parameters.values() if is_ours and not is_enum else ()
    named = [it for it in each if it.kind not in (it.VAR_POSITIONAL, it.VAR_KEYWORD)]
    return {
        "all": [it.name for it in named],
        "positional": [it.name for it in named if it.kind is not it.KEYWORD_ONLY],
        "needed": [it.name for it in named if it.default is it.empty],
    }
