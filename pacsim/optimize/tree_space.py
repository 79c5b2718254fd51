"""Growing, crossing and mutating typed trees (Koza, 1992; Montana, 1995), within one set of size limits."""

from bisect import bisect
from collections.abc import Callable, Iterable
from itertools import accumulate

import numpy as np

from pacsim.core.errors import InputError
from pacsim.core.parameters import whole_number
from pacsim.core.trees import MAX_DEPTH, MAX_NODES, Language, Tree

_FUNCTION_POINTS = 0.9  # Koza's bias: most cuts move a whole branch and not a leaf
_ATTEMPTS = 10


class TreeSpace:
    """The trees of a language that avoid the symbols in `without`.

    No operator checks sizes itself: each hands its attempts to `_fitting`.
    """

    def __init__(
        self,
        language: Language,
        without: Iterable[str] = (),
        first_depths: tuple[int, int] = (2, 6),
        mutation_depth: int = 3,
        max_depth: int = 10,
        max_nodes: int = 300,
    ) -> None:
        self.language = language
        self.max_depth = whole_number("max_depth", max_depth, 1, MAX_DEPTH)
        self.max_nodes = whole_number("max_nodes", max_nodes, 1, MAX_NODES)
        shallowest = whole_number("first_depths[0]", first_depths[0], 0, self.max_depth)
        self.first_depths = shallowest, whole_number("first_depths[1]", first_depths[1], shallowest)
        self.mutation_depth = whole_number("mutation_depth", mutation_depth, 0, MAX_DEPTH)
        banned = {language.code_of(name) for name in without}
        usable = [
            code for code, symbol in enumerate(language.symbols) if code not in banned and symbol.weight
        ]
        needed = [language.returns, *(kind for code in usable for kind in language.symbols[code].arguments)]
        kinds = list(dict.fromkeys([*needed, *(symbol.returns for symbol in language.symbols)]))
        self._terminals = {kind: self._menu(usable, kind, functions=False) for kind in kinds}
        self._functions = {kind: self._menu(usable, kind, functions=True) for kind in kinds}
        for kind in needed:
            if not self._terminals[kind][0]:
                raise InputError(f"No tree can be finished: there is no terminal of type {kind}.")
        # For `bytes.translate`: twice the number of each symbol's type, plus one for a function.
        roles = [2 * kinds.index(symbol.returns) + bool(symbol.arguments) for symbol in language.symbols]
        self._roles = bytes(roles).ljust(256, b"\0")
        self._is_function = bytes(role % 2 for role in self._roles)

    def _menu(self, usable: list[int], kind: str, functions: bool) -> tuple[list[int], list[float]]:
        symbols = self.language.symbols
        codes = [c for c in usable if symbols[c].returns == kind and bool(symbols[c].arguments) == functions]
        return codes, list(accumulate(symbols[code].weight for code in codes))

    def sample(self, rng: np.random.Generator) -> Tree:
        """Ramped half-and-half: any of the first depths, with half the trees full and half ragged."""
        kind, (shallowest, deepest) = self.language.returns, self.first_depths

        def attempt() -> bytes:
            depth = shallowest + _below(min(deepest, self.max_depth) - shallowest + 1, rng)
            return self._grown(kind, depth if rng.random() < 0.5 else 1, depth, rng)

        return self._fitting(attempt) or Tree(self.language, self._grown(kind, 0, 0, rng))

    def mutate(self, candidate: Tree, rng: np.random.Generator) -> Tree:
        """One subtree, from any node alike, gives way to a new random one."""

        def attempt() -> bytes:
            node = _below(len(candidate), rng)
            kind = self.language.symbols[candidate.code[node]].returns
            return _grafted(candidate, node, self._grown(kind, 0, self.mutation_depth, rng))

        return self._fitting(attempt) or candidate

    def cross(self, mother: Tree, father: Tree, rng: np.random.Generator) -> Tree:
        """One of the mother's subtrees gives way to one of the father's, of the same type."""

        def attempt() -> bytes:
            node = _cut(mother.code.translate(self._is_function), 0, rng)
            terminal_role = self._roles[mother.code[node]] & ~1
            donor = _cut(father.code.translate(self._roles), terminal_role, rng)
            return _grafted(mother, node, father.code[donor : father.end_of(donor)]) if donor >= 0 else b""

        return self._fitting(attempt) or mother

    def _fitting(self, attempt: Callable[[], bytes]) -> Tree | None:
        for _ in range(_ATTEMPTS):
            tree = Tree(self.language, attempt())
            if 0 < len(tree) <= self.max_nodes and tree.depth <= self.max_depth:
                return tree
        return None

    def _grown(self, kind: str, full_to: int, depth: int, rng: np.random.Generator) -> bytes:
        """Functions down to the level `full_to`, terminals at `depth`, and an even chance between."""
        code, waiting = bytearray(), [(kind, 0)]
        while waiting and len(code) <= self.max_nodes:
            kind, level = waiting.pop()
            branches = self._functions[kind][0] and level < depth and (level < full_to or rng.random() < 0.5)
            codes, weights = (self._functions if branches else self._terminals)[kind]
            code.append(codes[bisect(weights, rng.random() * weights[-1], hi=len(codes) - 1)])
            waiting += [(wanted, level + 1) for wanted in reversed(self.language.symbols[code[-1]].arguments)]
        return bytes(code)


def _below(limit: int, rng: np.random.Generator) -> int:
    return int(rng.random() * limit)  # several times faster than `rng.integers`


def _grafted(tree: Tree, node: int, branch: bytes) -> bytes:
    return tree.code[:node] + branch + tree.code[tree.end_of(node) :]


def _cut(roles: bytes, terminal_role: int, rng: np.random.Generator) -> int:
    """A node whose role is `terminal_role` or, more often, the function's after it. -1 if there is none."""
    functions, terminals = roles.count(terminal_role + 1), roles.count(terminal_role)
    if functions and (not terminals or rng.random() < _FUNCTION_POINTS):
        role, count = terminal_role + 1, functions
    else:
        role, count = terminal_role, terminals
    if not count:
        return -1
    after_chosen = roles.split(bytes([role]), _below(count, rng) + 1)[-1]
    return len(roles) - len(after_chosen) - 1
