"""What a game imports to describe its sheet."""

from weevil.engine.table.described import Described, Explained, Named
from weevil.engine.table.sheet import (
    MAX_INT,
    MAX_URL_LENGTH,
    NPC_BY_DEFAULT,
    ExternalId,
    Kind,
    S,
    Sheet,
)
from weevil.engine.table.vitals import HitPoints

__all__ = [
    "MAX_INT",
    "MAX_URL_LENGTH",
    "NPC_BY_DEFAULT",
    "Described",
    "Explained",
    "ExternalId",
    "HitPoints",
    "Kind",
    "Named",
    "S",
    "Sheet",
]
