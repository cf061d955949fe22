"""The reaction table, as `reaction` and the rituals that sway it read it."""

from weevil.games.pirate_borg.content.schema import RuleRow
from weevil.games.pirate_borg.house_rules import Play
from weevil.games.pirate_borg.sheet.character import Sheet

HEART_HEX = "heart_hex"


def is_hexed(creature: Sheet | None) -> bool:
    return bool(creature and creature.condition(HEART_HEX))


def attitude(total: int, creature: Sheet | None, play: Play) -> RuleRow:
    """The row for this total, or under a Heart Hex the next better one."""
    table = play.book.rule_tables["reaction"]
    row = table.at(total)
    return table.at(row.roll[1] + 1) if is_hexed(creature) else row
