"""The dice of one call: where each face comes from, and the list of all that were drawn."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from typing import Annotated, Self

from pydantic import Field, with_config

from weevil.core.errors import Code, Reason
from weevil.core.model import WIRE_CONFIG, Id, IdEnum, Model
from weevil.dice import stream

MAX_SIDES = 1_000_000
MAX_DICE_PER_REQUEST = 10_000

FACE_OFF_THE_DIE = Reason(
    Code.INVALID_FACES,
    "face_off_the_die",
    "The face {face} given for `{purpose}` is not on a d{sides}. Give a number from 1 to {sides}.",
    "Грани {face}, указанной для `{purpose}`, нет на к{sides}. Укажите число от 1 до {sides}.",
)
TOO_MANY_DICE = Reason(
    Code.LIMIT_EXCEEDED,
    "too_many_dice",
    "One request may roll {limit} dice. Roll fewer, or split the request.",
    "За один запрос можно бросить {limit} костей. Бросьте меньше или разделите запрос.",
)


class DieSource(IdEnum):
    """Where a face came from: the seeded stream, the caller, or the roll that was amended."""

    SEEDED = "seeded"
    SUPPLIED = "supplied"
    CARRIED = "carried"


# Finding a member in its enum takes as long as a call does.
_SEEDED = DieSource.SEEDED


@with_config(WIRE_CONFIG)
@dataclass(slots=True)
class Die:
    """One die as it fell. `subject` is the index of its sheet in a call that rolls for several."""

    purpose: str
    subject: int
    sides: int
    face: int
    source: DieSource
    kept: bool = True
    from_seq: int | None = None


class Faces(Model):
    """Physical dice for one purpose, used in order. Dice not supplied are rolled."""

    purpose: Id
    values: list[Annotated[int, Field(ge=1, le=MAX_SIDES)]] = Field(max_length=1000)
    subject: int = Field(0, ge=0, le=999, description="The index of the sheet, among several.")


@dataclass(slots=True)
class Budget:
    """The dice that a request may still roll; all fields of a GraphQL document share one."""

    left: int = MAX_DICE_PER_REQUEST


@dataclass(frozen=True, slots=True)
class Secret:
    """Another salt for some purposes and subjects, so that a reveal does not give them away."""

    salt: str
    covers: Callable[[str, int], bool]


class Cup:
    """Hands out dice by purpose: carried ones first, then supplied ones, then seeded ones."""

    is_empty = False

    def __init__(
        self,
        seed: str,
        operation: str,
        *,
        seq: int = 0,
        salt: str = "",
        faces: Iterable[Faces] = (),
        budget: Budget | None = None,
    ) -> None:
        self.seed = seed
        self.salt = salt
        self.seq = seq
        self.drawn: list[Die] = []
        self.secret: Secret | None = None
        self._operation = operation
        self._budget = budget or Budget()
        self.is_reserved = False
        self._subject = 0
        self._stream_subject = 0
        self._streams: dict[tuple[int, str], Iterator[int]] = {}
        self._carried: dict[tuple[int, str, int], deque[Die | None]] = {}
        self._supplied: dict[tuple[int, str], deque[int]] = {}
        for given in faces:
            self._supplied.setdefault((given.subject, given.purpose), deque()).extend(given.values)

    def draw(self, purpose: str, sides: int) -> Die:
        """One die. Set its `kept` to false if the rule drops it."""
        self._budget.left -= 1
        if self._budget.left < 0 and not self.is_reserved:
            raise TOO_MANY_DICE(limit=MAX_DICE_PER_REQUEST)
        die = self._fixed(purpose, sides) if self._carried or self._supplied else None
        if die is None:
            words = self._streams.get((self._subject, purpose)) or self._open_stream(purpose)
            die = Die(purpose, self._subject, sides, stream.next_face(words, sides), _SEEDED)
        self.drawn.append(die)
        return die

    def roll(self, purpose: str, sides: int, count: int = 1) -> int:
        """The sum of `count` dice."""
        if count == 1:
            return self.draw(purpose, sides).face
        return sum([self.draw(purpose, sides).face for _ in range(count)])

    def require(self, count: int) -> None:
        """Refuse now if the request has fewer than `count` dice left."""
        if count > self._budget.left:
            raise TOO_MANY_DICE(limit=MAX_DICE_PER_REQUEST)

    def reserve(self, count: int) -> None:
        """Refuse now, or never: a rule that failed on some rolls would let a player peek."""
        self.require(count)
        self.is_reserved = True

    def for_subject(self, index: int) -> Self:
        """The dice of one sheet among several."""
        view = copy(self)
        view._subject = view._stream_subject = index
        return view

    def for_batch_member(self, index: int) -> Self:
        """Outside a session each member has a seed of its own, and so a link of its own."""
        view = self.for_subject(index)
        if self.seq == 0:
            view.seed = f"{self.seed}/{index + 1}"
            view._stream_subject = 0
        return view

    def carry(self, dice: Sequence[Die], from_seq: int | None, reroll: int | None = None) -> None:
        """Let an earlier roll's dice fall as they did, all but the one at the index `reroll`."""
        for index, die in enumerate(dice):
            again = Die(
                die.purpose, die.subject, die.sides, die.face, DieSource.CARRIED, True, from_seq
            )
            queue = self._carried.setdefault((die.subject, die.purpose, die.sides), deque())
            queue.append(None if index == reroll else again)

    def unused_faces(self) -> list[Faces]:
        return [
            Faces(purpose=purpose, values=list(values), subject=subject)
            for (subject, purpose), values in self._supplied.items()
            if values
        ]

    def _fixed(self, purpose: str, sides: int) -> Die | None:
        carried = self._carried.get((self._subject, purpose, sides))
        if carried and (die := carried.popleft()):
            return die
        if not (supplied := self._supplied.get((self._subject, purpose))):
            return None
        face = supplied.popleft()
        if face > sides:
            raise FACE_OFF_THE_DIE(field="faces", face=face, purpose=purpose, sides=sides)
        return Die(purpose, self._subject, sides, face, DieSource.SUPPLIED)

    def _open_stream(self, purpose: str) -> Iterator[int]:
        secret = self.secret
        salt = secret.salt if secret and secret.covers(purpose, self._subject) else self.salt
        words = self._streams[self._subject, purpose] = stream.words(
            self.seed, self.seq, self._operation, self._stream_subject, purpose, salt
        )
        return words


class FirstDie(Exception):
    """A rule has passed all of its checks, and would now roll."""


class EmptyCup(Cup):
    """For learning what a rule would refuse, without a die."""

    is_empty = True

    def __init__(self, is_reserved: bool = True) -> None:
        super().__init__("", "")
        self.is_reserved = is_reserved

    def draw(self, purpose: str, sides: int) -> Die:
        raise FirstDie
