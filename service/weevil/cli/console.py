"""What the commands share: the language option, reading JSON, and printing users' text."""

import os
import re
import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from pydantic import ValidationError
from pydantic.alias_generators import to_camel

from weevil.core.complaints import UNREADABLE_FILE, named_language
from weevil.core.errors import Code, Reason
from weevil.core.reading import parse_json
from weevil.core.text import DIRECTION_MARKS, reader_language

if TYPE_CHECKING:
    from weevil.settings import Settings

BAD_SETTING = Reason(
    Code.INVALID_INPUT,
    "bad_setting",
    "The setting {name} is wrong: {cause}. Correct it or unset it.",
    "Неверная настройка {name}: {cause}. Исправьте или уберите её.",
)

# Control characters could move a terminal's cursor or change its colours.
_CONTROLS = re.compile(f"[\x00-\x08\x0b-\x1f\x7f-\x9f{DIRECTION_MARKS}]")


def _speak(language: str | None) -> None:
    locale = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG", "")
    reader_language.set(named_language(language or ("ru" if locale.startswith("ru") else "en")))


LanguageOption = Annotated[
    str | None,
    typer.Option("--lang", help="en or ru; by default, the locale's.", callback=_speak),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print the whole answer as JSON.")]


def printable(text: str) -> str:
    return _CONTROLS.sub("\ufffd", text)


def say(text: str) -> None:
    print(printable(text), flush=True)


def json_fields(record: Any) -> dict[str, Any]:
    """A dataclass's fields, named as the API would name them."""
    return {to_camel(name): value for name, value in asdict(record).items()}


def json_argument(text: str) -> Any:
    """JSON as typed, `-` for standard input, or the name of a file, with or without `@`."""
    if text == "-":
        return parse_json(sys.stdin.buffer.read())
    if text.lstrip().startswith(("{", "[")) or not text.strip():
        return parse_json(os.fsencode(text))
    path = Path(text.removeprefix("@"))
    try:
        return parse_json(path.read_bytes())
    except OSError as error:
        raise UNREADABLE_FILE(path=path, cause=error.strerror) from None


def settings() -> "Settings":
    from weevil.settings import Settings

    try:
        return Settings()
    except ValidationError as error:
        fault = error.errors()[0]
        name = str(fault["loc"][0]).upper() if fault["loc"] else "WEEVIL_*"
        name = name if name.startswith(("REDIS_URL", "WEEVIL_")) else f"WEEVIL_{name}"
        raise BAD_SETTING(name=name, cause=fault["msg"]) from None
