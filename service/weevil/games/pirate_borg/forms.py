"""The words on its forms."""

from weevil.core.text import Text
from weevil.engine.forms import CLASS, MORALE, NAME, NOTES, QUANTITY, TITLE, VITALS, Ask, Asking
from weevil.games.pirate_borg.content import words
from weevil.games.pirate_borg.ids import NO_HAT, Ability

_DAMAGE = Text("Damage", "Урон")
_OWN_DAMAGE = Ask("damage", Text("Own attack's damage", "Урон своей атаки"))
_TIER = Ask("armor.tier", Text("Armour tier, 0–3", "Уровень брони, 0–3"))
_WHICH = Text("Which", "Что")

_ITEM = (
    TITLE,
    QUANTITY,
    Ask("uses", Text("Uses left", "Осталось раз")),
    Ask("weapon.damage", _DAMAGE),
    Ask("weapon.shots", Text("Shots", "Выстрелы")),
)
_FEATURE = (Ask("id", _WHICH, lambda book: book.features), Ask("rank", Text("Rank", "Ранг")))
_CONDITION = (
    Ask("id", _WHICH, lambda book: book.conditions),
    Ask("secondsLeft", Text("Seconds left", "Осталось секунд")),
)


def _worn(slot: str, label: Text) -> Ask:
    return Ask(
        f"{slot}.id",
        label,
        lambda book: {
            each.id: each
            for each in book.things.values()
            if each.worn == slot or (slot, each.id) == ("hat", NO_HAT)
        },
    )


ASKING = Asking(
    creation=(CLASS, NAME),
    opponent=(_OWN_DAMAGE, _TIER, MORALE),
    sheet=(
        *VITALS,
        Ask("status", Text("Status", "Статус"), lambda _: words.STATUSES),
        CLASS,
        *(Ask(f"abilities.{each}", words.text_for(each)) for each in Ability),
        Ask("luck.current", words.LUCK),
        Ask("luck.die", Text("Luck die", "Кость удачи")),
        Ask("silver", words.SILVER),
        Ask("armor.name", words.ARMOR),
        _TIER,
        _worn("hat", Text("Hat", "Шляпа")),
        _worn("container", Text("Container", "Ёмкость")),
        Ask("loadBonus", Text("Added to the load limit", "Прибавка к пределу груза")),
        _OWN_DAMAGE,
        MORALE,
        Ask("items", Text("Gear", "Снаряжение"), columns=_ITEM),
        Ask("features", Text("Features", "Особенности"), columns=_FEATURE),
        Ask(
            "rituals",
            Text("Rituals", "Ритуалы"),
            columns=(Ask("id", _WHICH, lambda book: book.rituals),),
        ),
        Ask("conditions", Text("Conditions", "Состояния"), columns=_CONDITION),
        Ask("background.name", Text("Background", "Прошлое")),
        Ask("distinctiveFeature.name", Text("Distinctive feature", "Отличительная черта")),
        Ask("idiosyncrasy.name", Text("Idiosyncrasy", "Идиосинкразия")),
        Ask("thingOfImportance.name", Text("Thing of importance", "Важнейшая вещь")),
        NOTES,
    ),
    house_rules=(
        Ask(
            "naturalRolls",
            Text("A natural 20 or 1 decides", "Натуральные 20 и 1 решают"),
            lambda _: {
                "combat": Text("in combat", "в бою"),
                "always": Text("always", "всегда"),
                "never": Text("never", "никогда"),
            },
        ),
        Ask(
            "encumbrance",
            Text("Too heavy a load adds 2 DR", "Перегруз даёт +2 СЛ"),
            lambda _: {
                "per_item": Text("for each item", "за каждый предмет"),
                "flat": Text("once", "один раз"),
            },
        ),
        Ask("bulkyLoad", Text("A bulky item counts as", "Громоздкий предмет идёт за")),
        Ask("wieldedWeaponLoad", Text("A weapon in hand is load", "Оружие в руках — тоже груз")),
        Ask(
            "blackPowderIgnoresArmor",
            Text("Black powder ignores armour", "Чёрный порох пробивает броню"),
        ),
        Ask(
            "landlubberAbilities",
            Text("A Landlubber's abilities", "Способности сухопутной крысы"),
            lambda _: {
                "4d6_drop_lowest": Text("4d6, less the lowest", "4d6 без меньшей"),
                "3d6": "3d6",
            },
        ),
    ),
)
