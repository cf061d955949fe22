"""The words on its forms."""

from collections.abc import Iterable
from typing import Any

from weevil.core.model import to_camel
from weevil.core.text import Text
from weevil.engine.forms import CLASS, MORALE, NAME, NOTES, QUANTITY, TITLE, VITALS, Ask, Asking
from weevil.games.fly_princess.content.book import Book
from weevil.games.fly_princess.ids import Ability, Status
from weevil.games.fly_princess.sheet.traits import ManeuverRanks

_LEVEL = Ask("level", Text("Level", "Уровень"))
_KIT = Ask("startingKit", Text("Starting kit, with a weapon", "Начальный набор с оружием"))
_DEFENSE = Ask("baseDefense", Text("Base Defence", "Базовая Защита"))
_ATTACK = Ask("attackBonus", Text("Attack bonus", "Бонус атаки"))
_WEAPONS = Ask(
    "weapons", Text("Weapons", "Оружие"), columns=(TITLE, Ask("damage", Text("Damage", "Урон")))
)
_WHICH = Text("Which", "Что")
_CONDITION = (
    Ask("id", _WHICH, lambda book: book.conditions),
    Ask("roundsLeft", Text("Rounds left", "Осталось раундов")),
    Ask("minutesLeft", Text("Minutes left", "Осталось минут")),
)


def _terms(ids: Iterable[str]) -> dict[str, Any]:
    return {each: Book.in_use().terms[each].name for each in ids}


def _rank_in(maneuver: str) -> Text:
    name = Book.in_use().maneuvers[maneuver].name
    return Text(f"{name.en}, rank", f"{name.ru}, ранг")


def _row_of(table: str) -> Ask:
    return Ask("id", _WHICH, lambda book: getattr(book, table).by_id)


ASKING = Asking(
    creation=(CLASS, NAME, _KIT, _LEVEL, Ask("weaponDamage", Text("Weapon dice", "Урон оружия"))),
    opponent=(_DEFENSE, _ATTACK, MORALE, _WEAPONS),
    sheet=(
        *VITALS,
        Ask("status", Text("Status", "Статус"), lambda _: _terms(Status)),
        CLASS,
        _LEVEL,
        *(Ask(f"abilities.{each}", name) for each, name in _terms(Ability).items()),
        _DEFENSE,
        _ATTACK,
        Ask("silver", Text("Coins", "Монеты")),
        MORALE,
        Ask("speed", Text("Speed, feet", "Скорость, футы")),
        *(
            Ask(f"maneuverRanks.{to_camel(each)}", _rank_in(each))
            for each in ManeuverRanks.model_fields
        ),
        Ask("covered", Text("Armour or clothes cover it", "Прикрыт бронёй или одеждой")),
        Ask("beast", Text("A beast, not an insect", "Зверь, а не насекомое")),
        _WEAPONS,
        Ask("gear", Text("Gear", "Снаряжение"), columns=(TITLE, QUANTITY)),
        Ask(
            "skills",
            Text("Skills", "Навыки"),
            columns=(_row_of("skills"), Ask("rank", Text("Rank", "Ранг"))),
        ),
        Ask("upgrades", Text("Upgrades", "Улучшения"), columns=(_row_of("upgrades"),)),
        Ask("weaves", Text("Weaves", "Плетения"), columns=(_row_of("weaves"),)),
        Ask("conditions", Text("Conditions", "Состояния"), columns=_CONDITION),
        Ask("professions", Text("Professions", "Профессии"), columns=(TITLE,)),
        Ask("languages", Text("Languages", "Языки"), columns=(TITLE,)),
        NOTES,
    ),
    house_rules=(
        Ask(
            "modifierTable",
            Text("Ability modifiers", "Модификаторы характеристик"),
            lambda _: {
                "old_school": Text("old school", "старая школа"),
                "pirate_borg": Text("as in Pirate Borg", "как в Pirate Borg"),
                "half": Text("(score − 10) / 2", "(значение − 10) / 2"),
            },
        ),
        Ask(
            "halfLevel",
            Text("Half a level is rounded", "Половина уровня округляется"),
            lambda _: {"up": Text("up", "вверх"), "down": Text("down", "вниз")},
        ),
        Ask("minimumHp", Text("Starting HP has a floor", "У начальных хитов есть минимум")),
        Ask("upgradeDie", Text("Die for an upgrade", "Кость улучшения")),
        Ask("startingSkillPoints", Text("Starting skill ranks", "Начальных рангов навыков")),
        Ask("unarmoredDefense", Text("Defence with no armour", "Защита без брони")),
        Ask("nightHealing", Text("HP that a night heals", "Хитов за ночь")),
        Ask("roundSeconds", Text("Seconds in a round", "Секунд в раунде")),
        Ask("nightHours", Text("Hours in a night's rest", "Часов в ночном отдыхе")),
        Ask("minutesUnconscious", Text("Minutes unconscious", "Минут без сознания")),
        Ask("flightMinutes", Text("Minutes of flight", "Минут полёта")),
        Ask(
            "helplessTargets",
            Text("The paralysed cannot defend or save", "Парализованные беззащитны"),
        ),
        Ask("armorCoversSpikes", Text("Armour covers spikes", "Броня закрывает шипы")),
        Ask("moralePrompts", Text("Say when morale is due", "Напоминать о проверке морали")),
    ),
)
