"""A coverage-guided fuzz target for dice notation. Not part of CI; see docs/architecture.md.

In every dialect, any text must either be refused in both languages, or print back to the same
tree, roll a total within the bounds that were worked out for it, and have a summary. If its odds
are cheap, they must allow for that total.
"""

import sys

import atheris

with atheris.instrument_imports(include=["weevil"]):
    from weevil.core.errors import Refusal
    from weevil.core.text import LANGUAGES, speaking
    from weevil.dice import chat
    from weevil.dice.bounds import bounds
    from weevil.dice.canonical import canonical
    from weevil.dice.cup import Budget, Cup
    from weevil.dice.odds import counting
    from weevil.dice.parser import parse
    from weevil.dice.report import report
    from weevil.dice.syntax import Dialect

# The cache would hide a repeated input's coverage from the fuzzer.
parse = parse.__wrapped__

VARIABLES = (("a", 3), ("b", -2))
CHEAP_STEPS = 5000


def check(data: bytes) -> None:
    text = data.decode(errors="replace")
    for dialect in Dialect:
        try:
            expression = parse(text, dialect, VARIABLES)
        except Refusal as refusal:
            check_refusal(refusal, text)
            continue
        assert parse(canonical(expression), dialect) == expression, dialect
        try:
            roll_and_count(expression, text)
        except Refusal as refusal:
            check_refusal(refusal, text)


def check_refusal(refusal: Refusal, text: str) -> None:
    assert refusal.position is None or 1 <= refusal.position <= len(text) + 1
    word(lambda: refusal.detail)


def roll_and_count(expression, seed: str) -> None:
    span = bounds(expression.total).through(expression.rounding)
    cup = Cup(seed, "fuzz", budget=Budget(200))
    result = report(expression, canonical(expression), cup, "roll")
    total = (result.repeats or [result])[0].total
    assert total in span, expression.dialect
    for line in (*expression.hints, lambda: chat.roll_line(result)):
        word(line)
    if counting.estimate(expression)[1] < CHEAP_STEPS:
        odds = counting.odds(expression)
        assert odds.truncation or total in (outcome.total for outcome in odds.outcomes)


def word(line) -> None:
    for language in LANGUAGES:
        with speaking(language):
            assert line().isprintable()


if __name__ == "__main__":
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
