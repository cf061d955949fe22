"""The exact odds of a few plain dice added together."""

from collections import Counter
from collections.abc import Callable
from functools import cache, lru_cache

from weevil.dice.chance import Chance


@cache
def _ways_by_total(sides: int, count: int) -> Counter[int]:
    if count == 0:
        return Counter({0: 1})
    ways: Counter[int] = Counter()
    for total, earlier in _ways_by_total(sides, count - 1).items():
        for face in range(1, sides + 1):
            ways[total + face] += earlier
    return ways


@lru_cache(maxsize=256)
def chance_of_at_most(most: int, sides: int, count: int = 1) -> Chance:
    return chance_that(lambda total: total <= most, sides, count)


def chance_that(holds: Callable[[int], bool], sides: int, count: int = 1) -> Chance:
    """How likely `count` dice are to give a total for which `holds` is true."""
    ways = sum([ways for total, ways in _ways_by_total(sides, count).items() if holds(total)])
    return Chance.of(ways, sides**count)
