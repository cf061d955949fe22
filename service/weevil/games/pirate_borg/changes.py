"""The corrections to the rules. docs/releases.md says how to make one."""

from weevil.core.text import Text
from weevil.engine.content import versions
from weevil.engine.content.versions import CommonChange

RULES_VERSION = 2


class Change(versions.Change):
    LOAD_HINDERS_TWO_ABILITIES = (
        2,
        Text(
            "Too great a load stops only Strength and Agility tests. A Defence then fails with no "
            "roll, and the blow lands.",
            "Непосильный груз запрещает только тесты Силы и Ловкости. Защита при нём проваливается "
            "без броска, и удар достигает цели.",
        ),
    )
    BULKY_LOAD = (
        2,
        Text(
            "A bulky item counts as eight normal ones; `bulkyLoad` changes the number. A sea chest "
            "or a dinghy among the items is bulky.",
            "Громоздкий предмет идёт за восемь обычных; число задаёт `bulkyLoad`. Морской сундук "
            "и шлюпка среди вещей громоздки.",
        ),
    )
    ENEMIES_DO_NOT_ROLL = (
        2,
        Text(
            "When an `npc` attacks a `pc`, the target rolls Defence and the attacker rolls no d20. "
            "In `defend` its blow is the same: a net holds, bonuses count, a gun is fired.",
            "Когда `npc` атакует `pc`, цель бросает Защиту, а атакующий d20 не бросает. "
            "В `defend` удар тот же: сеть держит, бонусы действуют, ружьё разряжается.",
        ),
    )
    ARMOR_AGAINST_TRAPS = (
        2,
        Text(
            "`damage` takes `armorCounts`, for a trap or anything else that armour can stop.",
            "У `damage` есть `armorCounts`: для ловушки и всего, от чего спасает броня.",
        ),
    )
    ENCOUNTER_MODIFIERS = (
        2,
        Text(
            "`morale`, `reaction` and `initiative` take a `modifier`.",
            "`morale`, `reaction` и `initiative` принимают `modifier`.",
        ),
    )
    PUBLISHED_VARIANTS = (
        2,
        Text(
            "New switches: `wieldedWeaponLoad` and `blackPowderIgnoresArmor`.",
            "Новые переключатели: `wieldedWeaponLoad` и `blackPowderIgnoresArmor`.",
        ),
    )
    POWERS_PLAYED_OUT = (
        2,
        Text(
            "With `apply`, a relic or a ritual has its effect, and a failed ritual its mishap. A "
            "thrown weapon leaves the hand, Inspiring Leader helps the allies named, and Grog "
            "Brewer with no target pours a serving.",
            "С `apply` реликвия и ритуал действуют, а провал ритуала приносит беду по таблице. "
            "Брошенное оружие покидает руку, Вдохновитель помогает названным союзникам, а Мастер "
            "грога без цели наливает порцию.",
        ),
    )
    REACTIONS_AND_CONDUITS = (
        2,
        Text(
            "`reaction` takes a `target`, whose Heart Hex makes it a row better. With `apply`, "
            "Mists of Confusion rolls reactions, and a Conduit keeps its ritual to cast.",
            "`reaction` принимает `target`: Порча на сердце улучшает реакцию на строку. С `apply` "
            "Туман смятения бросает реакции, а Проводник хранит свой ритуал до применения.",
        ),
    )
    UNUSED_CHOICES = 2, CommonChange.UNUSED_CHOICES.value, "unusedChoices"
    NAMES_AS_TYPED = 2, CommonChange.NAMES_AS_TYPED.value
    OWN_PARTY_ONLY = 2, CommonChange.OWN_PARTY_ONLY.value
    FIGHTS = 2, CommonChange.FIGHTS.value
    KIT = 2, CommonChange.KIT.value
    ROUND_AFTER_REMOVAL = 2, CommonChange.ROUND_AFTER_REMOVAL.value
