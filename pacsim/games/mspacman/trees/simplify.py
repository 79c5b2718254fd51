"""Makes an evolved tree fit to read: cuts its dead wood, and writes it as rules."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pacsim.core.trees import Tree
from pacsim.games.mspacman.trees import language as op
from pacsim.games.mspacman.trees.language import LANGUAGE, MAX_DISTANCE

_NEAREST_FIRST = [
    (op.DIS_GHOST, op.DIS_2ND_GHOST),
    (op.DIS_2ND_GHOST, op.DIS_3RD_GHOST),
    (op.DIS_GHOST, op.DIS_EDIBLE),
    (op.DIS_GHOST, op.DIS_UNEDIBLE),
]


class _Knowledge(NamedTuple):
    """What the tests above a node have settled.

    `gaps[a, b]` is the most by which data terminal a can exceed b, where index 0 stands for the number zero.
    Keeping it closed under addition finds all that follows from chains of comparisons.
    """

    gaps: np.ndarray
    answers: dict[int, bool]  # of the functions that compare nothing

    def most(self, first: int, second: int) -> float:
        (a, a_offset), (b, b_offset) = _term(first), _term(second)
        return self.gaps[a, b] + a_offset - b_offset

    def given(self, first: int, second: int, most: int) -> "_Knowledge":
        """With the news that first - second is at most `most`."""
        (a, a_offset), (b, b_offset) = _term(first), _term(second)
        through = self.gaps[:, [a]] + (most - a_offset + b_offset) + self.gaps[[b], :]
        return self._replace(gaps=np.minimum(self.gaps, through))


def _term(code: int) -> tuple[int, int]:
    return (0, code - op.ZERO) if code >= op.ZERO else (1 + code - op.DIS_PILL, 0)


def _always_true() -> _Knowledge:
    gaps = np.full((len(op.DATA) + 1,) * 2, MAX_DISTANCE)
    gaps[0] = 0
    np.fill_diagonal(gaps, 0)
    known = _Knowledge(gaps, {})
    for nearer, further in _NEAREST_FIRST:
        known = known.given(nearer, further, 0)
    return known


def simplified(tree: Tree, danger: int) -> Tree:
    """A tree that always moves as this one does, without tests whose answer is known or is idle."""
    return _simplified(tree, _always_true(), danger)


def _simplified(tree: Tree, known: _Knowledge, danger: int) -> Tree:
    if not tree.symbol.arguments:
        return tree
    branches = zip(tree.children[-2:], _outcomes(tree, known, danger), strict=True)
    return _joined(tree, [_simplified(branch, news, danger) for branch, news in branches if news])


def _outcomes(tree: Tree, known: _Knowledge, danger: int) -> list[_Knowledge | None]:
    """What is known if the test holds and if it fails, or None where that cannot be."""
    function = tree.code[0]
    if function in (op.IF_LESS_EQ, op.IS_IN_DANGER):
        first, second = tree.code[1:3] if function == op.IF_LESS_EQ else (op.DIS_UNEDIBLE, op.ZERO + danger)
        return [
            known.given(first, second, 0) if known.most(second, first) >= 0 else None,
            known.given(second, first, -1) if known.most(first, second) > 0 else None,
        ]
    return [_answered(known, function, answer) for answer in (True, False)]


def _answered(known: _Knowledge, function: int, answer: bool) -> _Knowledge | None:
    if known.answers.get(function, answer) != answer:
        return None
    news, absent = {function: answer}, None
    if (function, answer) == (op.IS_EDIBLE, False):
        absent = op.DIS_EDIBLE
    elif (function, answer) == (op.IS_ENERGIZERS_CLEARED, True):
        absent, news[op.IS_TO_ENERGIZER_SAFE] = op.DIS_ENERGIZER, False
    elif (function, answer) == (op.IS_TO_ENERGIZER_SAFE, True):
        news[op.IS_ENERGIZERS_CLEARED] = False
    if absent:
        if known.most(absent, op.ZERO + MAX_DISTANCE) < 0:
            return None
        known = known.given(op.ZERO + MAX_DISTANCE, absent, 0)
    return known._replace(answers=known.answers | news)


def _test_length(tree: Tree) -> int:
    return 3 if tree.code[0] == op.IF_LESS_EQ else 1


def _joined(tree: Tree, branches: Sequence[Tree]) -> Tree:
    """The tree's test over new branches, or just the branch if there is one or they are alike."""
    if branches[0] == branches[-1]:
        return branches[0]
    return Tree(LANGUAGE, tree.code[: _test_length(tree)] + branches[0].code + branches[1].code)


def pruned(tree: Tree, visits: np.ndarray, least: float) -> Tree:
    """Without the branches that had fewer than `least` visits. `visits` counts them for each leaf."""
    if not tree.symbol.arguments:
        return tree
    first, second = tree.children[-2:]
    counts = np.split(visits[_test_length(tree) :], [len(first)])
    needed = min(least, max(part.sum() for part in counts))
    kept = [
        (branch, part) for branch, part in zip((first, second), counts, strict=True) if part.sum() >= needed
    ]
    return _joined(tree, [pruned(branch, part, least) for branch, part in kept])


def question(tree: Tree, holds: bool = True) -> str:
    """The test at a tree's root in words, or its opposite."""
    if tree.code[0] != op.IF_LESS_EQ:
        return tree.symbol.name if holds else f"not {tree.symbol.name}"
    first, second = tree.children[:2]
    if first.code[0] >= op.ZERO:
        return f"{second} {'>=' if holds else '<'} {first}"
    return f"{first} {'<=' if holds else '>'} {second}"


class Line(NamedTuple):
    text: str
    nodes: range  # it is on the way to the leaves at these positions


def rule_lines(tree: Tree, start: int = 0, indent: str = "") -> list[Line]:
    """The tree as if/elif/else. The smaller branch of each test comes first, to keep the nesting low."""
    lines, keyword = [], "if"
    while tree.symbol.arguments:
        first, second = tree.children[-2:]
        at = start + _test_length(tree)
        branches = [(first, at, True), (second, at + len(first), False)]
        (small, at, holds), (large, start, _) = sorted(branches, key=lambda branch: len(branch[0]))
        opening, nodes = f"{indent}{keyword} {question(tree, holds)}:", range(at, at + len(small))
        if small.symbol.arguments:
            lines += [Line(opening, nodes), *rule_lines(small, at, indent + "  ")]
        else:
            lines.append(Line(f"{opening} {small}", nodes))
        tree, keyword = large, "elif"
    return [*lines, Line(f"{indent}{'else: ' if lines else ''}{tree}", range(start, start + 1))]
