"""The automaton's rules as data: six values, which dominates which, and which she prefers."""

from collections.abc import Iterable, Mapping
from itertools import product

import numpy as np

from pacsim.core.errors import InputError
from pacsim.core.records import Record, record

SYMBOLS = "epGPE@"
MEANINGS = ("empty", "pill", "ghost", "power pill", "edible ghost", "Ms. Pac-Man")
EMPTY, PILL, GHOST, POWER_PILL, EDIBLE, PAC = range(len(SYMBOLS))

PUBLISHED_DOMINATION = "E>pPGe P>pGe G>pGe p>e"
PUBLISHED_PREFERENCE = "EPpeG"

RULE_TABLE = record(
    victims=(np.int8, len(SYMBOLS)),  # for each value, a bit for every value it dominates
    might=(np.int8, len(SYMBOLS)),  # decides between two values that claim a cell at once
    appeal=(np.int8, len(SYMBOLS)),  # higher is preferred
    ranked=np.bool_,  # whether a cell that has tried its neighbours once need never try again
)


def domination_text(rules: Mapping[str, Iterable[str]]) -> str:
    return " ".join(f"{value}>{''.join(victims)}" for value, victims in rules.items())


def parse_domination(text: str) -> np.ndarray:
    """`E>pG p>e` as a matrix: whether the row's value dominates the column's."""
    beats = np.zeros((len(SYMBOLS),) * 2, bool)
    for rule in text.split():
        value, arrow, victims = rule.partition(">")
        if not arrow or len(value) != 1 or not set(value + victims) <= set(SYMBOLS):
            raise InputError(
                f"dominates takes rules such as G>pGe, over the values {SYMBOLS}, not {rule!r:.40}."
            )
        if victims and value in "e@":
            raise InputError(
                f"dominates: {MEANINGS[SYMBOLS.index(value)]} cells have no strength to pass on."
            )
        beats[SYMBOLS.index(value), [SYMBOLS.index(victim) for victim in victims]] = True
    if beats[:, PAC].any():
        raise InputError("dominates: nothing can take her own cell, @.")
    return beats


def check_preference(preference: str) -> None:
    if sorted(preference) != sorted(PUBLISHED_PREFERENCE):
        raise InputError(
            f"prefers must be the letters {PUBLISHED_PREFERENCE} in some order, not {preference!r:.40}."
        )


def fill_table(table: Record, domination: str, preference: str) -> None:
    beats = parse_domination(domination)
    others_beaten = beats.sum(axis=1) - beats.diagonal()
    might = others_beaten.argsort(kind="stable").argsort()
    table.victims = beats @ (1 << np.arange(len(SYMBOLS)))
    table.might = might
    table.appeal = [preference[::-1].find(symbol) for symbol in SYMBOLS]
    # If `late` could take what `new` made of `old`, it would already have taken `old`, and won it from `new`.
    table.ranked = all(
        beats[late, old] and might[late] >= might[new]
        for late, new, old in product(range(len(SYMBOLS)), repeat=3)
        if beats[new, old] and beats[late, new]
    )
