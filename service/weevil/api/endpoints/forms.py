"""Each game's forms."""

from functools import partial

from weevil.api.endpoint import Endpoint, InSession, Request
from weevil.api.endpoints.operations import field_name
from weevil.api.endpoints.reference import in_a_session
from weevil.engine.creation import ROLL_CHARACTER, Choices
from weevil.engine.forms import VITALS, Forms, form, plain_fields
from weevil.engine.game import Game
from weevil.engine.play import HouseRules
from weevil.engine.registry import GAMES
from weevil.engine.table.sheet import Sheet


async def _forms(game: Game, _: Request) -> Forms:
    asking, book = game.asking, game.edition().book
    rolling = game.operations.get(ROLL_CHARACTER)
    choices, trusted = (rolling.input, rolling.trusted_fields) if rolling else (Choices, ())
    return Forms(
        creation=form(choices, asking.creation or plain_fields(choices, Choices), book, trusted),
        opponent=form(game.sheet, asking.opponent, book),
        sheet=form(game.sheet, asking.sheet or [*VITALS, *plain_fields(game.sheet, Sheet)], book),
        house_rules=form(
            game.house_rules, asking.house_rules or plain_fields(game.house_rules, HouseRules), book
        ),
    )


ENDPOINTS = [
    Endpoint(
        name=field_name(game.id, "forms"),
        method="GET",
        path=f"/v1/{game.id}/forms",
        tag="Reference",
        description="The fields of a new character, an opponent, a sheet and the house rules, "
        "with their labels and limits.",
        handler=partial(_forms, game),
        output=Forms,
        is_reference=True,
    )
    for game in GAMES.values()
]
ENDPOINTS += [in_a_session(each, InSession) for each in ENDPOINTS]
