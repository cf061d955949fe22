"""`weevil sessions`: looking after the sessions of a store. No command here changes a token."""

import json
import sys
from typing import TYPE_CHECKING, Annotated

import typer

from weevil.cli.console import JsonOption, LanguageOption, json_fields, say
from weevil.cli.upkeep import as_id, with_log
from weevil.core.text import Text, one_line, safely_escaped

if TYPE_CHECKING:
    from weevil.log.chain import Log

app = typer.Typer(help="The sessions in the store that the settings name.", no_args_is_help=True)

SessionId = Annotated[str, typer.Argument(metavar="ID", callback=as_id)]

_ROW = "{:20}  {:>8}  {:>10}  {:16}  {:16}  {}"
_HEADINGS = Text(
    "ID,RECORDS,KIB,LAST USE (UTC),EXPIRES,NAME", "ID,ЗАПИСЕЙ,КИБ,ЗАПИСЬ (UTC),ИСТЕКАЕТ,НАЗВАНИЕ"
)
_DELETED = Text("Deleted: {id}", "Удалена: {id}")
_FORGOTTEN = Text("The name of {id} is erased.", "Имя участника {id} стёрто.")


@app.command("list")
def list_sessions(lang: LanguageOption = None, as_json: JsonOption = False) -> None:
    """Each session's name, size, last use and expiry."""
    from weevil.admin import sessions

    found = with_log(sessions.listed)
    if as_json:
        say(safely_escaped(json.dumps(list(map(json_fields, found)), indent=2, ensure_ascii=False)))
        return
    say(_ROW.format(*str(_HEADINGS).split(",")))
    for each in found:
        times = (
            (time or "—")[:16].replace("T", " ") for time in (each.last_used_at, each.expires_at)
        )
        say(
            _ROW.format(
                each.id, each.records, each.bytes // 1024, *times, one_line(each.name or "")
            )
        )


@app.command()
def export(
    session_id: SessionId,
    public: Annotated[bool, typer.Option("--public", help="Leave hidden rolls out.")] = False,
    lang: LanguageOption = None,
) -> None:
    """Print the game master's export."""
    from weevil.log.export import chunks

    async def work(log: "Log") -> None:
        async for chunk in chunks(log, await log.load(session_id), with_private=not public):
            sys.stdout.buffer.write(chunk)

    with_log(work)


@app.command()
def delete(session_id: SessionId, lang: LanguageOption = None) -> None:
    """Erase a session and its log for good."""
    from weevil.admin import sessions

    with_log(lambda log: sessions.delete(log, session_id))
    say(_DELETED(id=session_id))


@app.command()
def forget(
    session_id: SessionId,
    member_id: Annotated[str, typer.Argument(metavar="MEMBER", callback=as_id)],
    lang: LanguageOption = None,
) -> None:
    """Erase the name and externalId of a member, past or present. The log still verifies."""
    from weevil.admin import sessions

    with_log(lambda log: sessions.forget(log, session_id, member_id))
    say(_FORGOTTEN(id=member_id))
