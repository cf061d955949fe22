"""A refusal, as a player is told it."""

import re
from collections import defaultdict

import pytest

from tests.support.calls import refused
from weevil.api.openapi_types import reasons
from weevil.core.errors import Code, Refusal
from weevil.core.text import LANGUAGES, speaking


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_field_route_or_id_is_in_it_and_a_rule_gives_its_own_reason(language):
    general = set()
    with speaking(language):
        for reason in reasons():
            if reason.code is Code.INVALID_EXPRESSION:
                continue
            values = defaultdict(lambda: "x", id="c12", ids="c12", seq="c12", item="c12")
            words = Refusal(reason, "actorId", None, values).player_detail
            assert words, reason.id
            assert not re.search(r"`|c12|/v1|[a-z]Id\b", words), reason.id
            if words in ("That cannot be done now.", "Сейчас так сделать нельзя."):
                general |= {reason.id} if reason.code is Code.RULE_FORBIDS else set()
    assert general <= {"no_exporter"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_rule_keeps_its_advice_when_the_names_of_fields_are_taken_out(language):
    with speaking(language):
        cut = {
            reason.id
            for reason in reasons()
            if reason.code is Code.RULE_FORBIDS
            and not reason.for_players
            and ". " in getattr(reason, language)
            and ". " not in Refusal(reason, "x", None, defaultdict(str)).player_detail
        }
    assert cut <= {"no_exporter"}


@pytest.mark.parametrize(
    ("path", "body", "advice"),
    [
        ("dice/roll", {"expression": "1d6 + @foo"}, "name a character who has it."),
        ("pirate-borg/rest", {"party": [], "kind": "short"}, "Choose at least one character."),
        ("pirate-borg/pass-time", {"party": [], "hours": 1}, "Choose at least one character."),
        ("pirate-borg/share", {"party": [], "silver": 4}, "Choose at least one character."),
        ("pirate-borg/gain", {"actor": {}, "silver": 0}, "a sum above 0."),
        ("pirate-borg/start-fight", {"party": [{}], "leaderId": "c9"}, "or choose another."),
        ("fly-princess/pass-time", {"party": [], "hours": 1}, "Choose at least one character."),
        (
            "fly-princess/level-up",
            {"actor": {"classId": "ant"}, "upgradeId": "claw", "raiseAbility": "wisdom"},
            "or choose no score.",
        ),
    ],
)
def test_what_a_dialog_lets_one_choose_wrongly_is_refused_with_advice(path, body, advice):
    assert refused(path, **body).player_detail.endswith(advice)
