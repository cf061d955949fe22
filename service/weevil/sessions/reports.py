"""What an operation did, for a reader who may know only who took part.

A label will not do, since it tells a button's user what to do. Russian cannot decline a name, and
what a party may do has no verb, so that it fits one or many.
"""

from weevil.core.text import Text
from weevil.engine.fights.operations import BEGINS, END_TURN, ENDS, JOINS
from weevil.engine.fights.spawning import APPEAR
from weevil.engine.operation import AnyOperation

REPORTS = {
    "advance": Text("{who} advances", "{who} получает улучшение"),
    "attack": Text("{who} attacks", "{who} атакует"),
    "buy": Text("{who} buys something", "{who} что-то покупает"),
    "check": Text("Check for {who}", "{who} — проверка"),
    "defend": Text("{who} defends", "{who} защищается"),
    "end-fight": ENDS,
    "gain": Text("{who} gains something", "{who} что-то получает"),
    "give": Text("{who} gives something", "{who} что-то передаёт"),
    "hold-breath": Text("{who} holds their breath", "{who} задерживает дыхание"),
    "initiative": Text("Initiative is rolled", "Брошена инициатива"),
    "join-fight": JOINS,
    "level-up": Text("{who} gains a level", "{who} получает уровень"),
    "lose": Text("{who} loses something", "{who} что-то теряет"),
    "maneuver": Text("{who} tries a manoeuvre", "{who} проводит манёвр"),
    "morale": Text("Morale of {who}", "{who} — мораль"),
    "move": Text("{who} moves an item", "{who} перекладывает вещь"),
    "pass-time": Text("Time passes", "Проходит время"),
    "reaction": Text("Reaction of {who}", "{who} — реакция"),
    "reload": Text("{who} reloads", "{who} перезаряжает оружие"),
    "repair": Text("{who} has something repaired", "{who} что-то чинит"),
    "rest": Text("A rest for {who}", "{who} — отдых"),
    "roll-abilities": Text("Abilities are rolled", "Брошены характеристики"),
    "roll-character": APPEAR,
    "roll-table": Text("A table is rolled on", "Сделан бросок по таблице"),
    "save": Text("Saving throw for {who}", "{who} — спасбросок"),
    "sell": Text("{who} sells something", "{who} что-то продаёт"),
    "share": Text("Money is shared out", "Деньги поделены"),
    "skill-check": Text("Skill check for {who}", "{who} — проверка навыка"),
    "spawn": APPEAR,
    "spend-luck": Text("Luck is spent", "Потрачена удача"),
    "start-fight": BEGINS,
    "surprise": Text("Surprise roll for {who}", "{who} — бросок на ошарашивание"),
    "take": Text("{who} searches the fallen", "{who} обыскивает павшего"),
    "train": Text("{who} trains", "{who} тренируется"),
    "treat": Text("{who} treats wounds", "{who} лечит раны"),
    "use-feature": Text("{who} uses a feature", "{who} применяет способность"),
    "use-item": Text("{who} uses an item", "{who} применяет предмет"),
    "use-power": Text("{who} uses a power", "{who} применяет силу"),
    "wear": Text("{who} changes what they wear", "{who} переодевается"),
    "weave": Text("{who} casts a weave", "{who} творит плетение"),
}
_AIMED = {
    "attack": Text("{who} attacks {whom}", "{who} атакует, цель — {whom}"),
    "defend": Text("{who} defends against {whom}", "{who} защищается, атакует {whom}"),
    "give": Text("{who} gives something to {whom}", "{who} что-то передаёт ({whom})"),
    "take": Text("{who} searches {whom}", "{who} обыскивает павшего ({whom})"),
    "treat": Text("{who} treats {whom}", "{who} лечит, цель — {whom}"),
}
_ON = Text("{report} on {whom}", "{report}, цель — {whom}")
_UNCHANGED = Text("{who}: no change to be seen", "{who}: видимых перемен нет")

_OF_THE_TARGET = {"morale", "reaction"}
TOLD_BY_EFFECTS = {"add-trait", "damage", "end-condition", "heal", "remove-trait"}


def report(operation: AnyOperation, who: str, whom: str | None, has_effects: bool) -> str | None:
    """`None` if the effects, or the next turn, say it all. Another game's own go by their label."""
    name = operation.name
    if name == END_TURN or name in TOLD_BY_EFFECTS:
        return None if has_effects or name == END_TURN else _UNCHANGED(who=who)
    if whom and (name in _OF_THE_TARGET or not who):
        who, whom = whom, None
    if whom and name in _AIMED:
        return _AIMED[name](who=who, whom=whom)
    if name in REPORTS:
        done = REPORTS[name](who=who)
        return _ON(report=done, whom=whom) if whom else done
    done = f"{who} — {operation.title()}" if who else operation.title()
    return f"{done} → {whom}" if whom else done
