"""Words in both languages. Results hold ids and numbers; words are added on the way out."""

import re
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Literal, get_args

from weevil.core.scope import Setting

Language = Literal["en", "ru"]
LANGUAGES: tuple[Language, ...] = get_args(Language)

DIRECTION_MARKS = "\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069"
_CONTROLS = re.compile(f"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f{DIRECTION_MARKS}]")
_UNSAFE_IN_JSON = re.compile(f"[\x7f-\x9f\u2028\u2029{DIRECTION_MARKS}]")

reader_language: ContextVar[Language] = ContextVar("reader_language", default="en")


def speaking(language: Language) -> Setting[Language]:
    return Setting(reader_language, language)


@dataclass(frozen=True, slots=True)
class Text:
    """`str(text)` is in the reader's language; `text(name=...)` also fills its `{name}` gaps."""

    en: str
    ru: str

    def __str__(self) -> str:
        return self.ru if reader_language.get() == "ru" else self.en

    def __call__(self, **values: object) -> str:
        return (self.ru if reader_language.get() == "ru" else self.en).format_map(values)


def signed(number: int) -> str:
    """A modifier as books print it: +2, −1, +0."""
    return f"+{number}" if number >= 0 else f"−{-number}"


def as_printed(value: object) -> str:
    """A number or a formula with a true minus sign."""
    return str(value).replace("-", "−")


def one_line(text: str) -> str:
    """A name could forge a line of a chat with a break, or reverse its numbers with a control."""
    return " ".join((text if text.isprintable() else _CONTROLS.sub("", text)).split())


def safely_escaped(json_text: str) -> str:
    """JSON lets these stand bare, but a terminal obeys them, and many programs end a line there."""
    return _UNSAFE_IN_JSON.sub(lambda found: f"\\u{ord(found[0]):04x}", json_text)


def excerpt(text: str, length: int = 40) -> str:
    """A caller's text, short enough and safe to quote in a message."""
    shown = "".join(char if char.isprintable() else "\ufffd" for char in text[:length])
    return shown + "…" if len(text) > length else shown


def clauses(*parts: str | None) -> str:
    return "; ".join(part for part in parts if part)
