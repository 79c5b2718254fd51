"""Typed expression trees and their text: what genetic programming breeds and what a tree agent runs."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from pacsim.core.compile import kernel
from pacsim.core.errors import InputError, unknown_name

MAX_NODES = 2000
MAX_DEPTH = 100

_TOKEN = re.compile(r"[()]|[^\s(),]+")


class Symbol(NamedTuple):
    """A function, or a terminal if it has no arguments. Types are names of the language's own choosing."""

    name: str
    returns: str
    arguments: tuple[str, ...] = ()
    doc: str = ""
    weight: float = 1.0  # how often a random tree picks it, among the symbols that would fit


class Language:
    """Up to 256 symbols, and the type that a whole tree returns. A symbol's code is its position."""

    def __init__(self, symbols: Sequence[Symbol], returns: str) -> None:
        self.symbols, self.returns = tuple(symbols), returns
        self.codes = {symbol.name.lower(): code for code, symbol in enumerate(self.symbols)}
        if not len(self.codes) == len(self.symbols) <= 256:
            raise InputError("A language has at most 256 symbols, each with a name of its own.")
        self.arities = bytes(len(symbol.arguments) for symbol in self.symbols)

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Language) and vars(self) == vars(other))

    def __hash__(self) -> int:
        return hash(self.arities)

    def code_of(self, name: str) -> int:
        if name.lower() not in self.codes:
            numbers = [symbol.name for symbol in self.symbols if symbol.name.isdigit()]
            names = [symbol.name for symbol in self.symbols if not symbol.name.isdigit()]
            raise unknown_name(
                "symbol", name, names + [f"{numbers[0]} to {numbers[-1]}" for _ in numbers[:1]]
            )
        return self.codes[name.lower()]

    def parse(self, text: str) -> "Tree":
        """A tree from text such as `(IsInDanger ToSafety ToPill)`, in any letter case and layout."""
        tokens = (match.group() for match in _TOKEN.finditer(text))
        code = bytearray()
        self._read(tokens, self.returns, code, 0)
        if (extra := next(tokens, None)) is not None:
            raise InputError(f"The tree is complete, but {extra!r:.40} follows it.")
        return Tree(self, bytes(code))

    def _read(self, tokens: Iterator[str], wanted: str, code: bytearray, depth: int) -> None:
        if depth > MAX_DEPTH or len(code) == MAX_NODES:
            raise InputError(
                f"The tree is too large: the limits are {MAX_NODES} nodes and depth {MAX_DEPTH}."
            )
        name = next(tokens, "")
        if bracketed := name == "(":
            name = next(tokens, "")
        if name in ("", "(", ")"):
            found = repr(name) if name else "the end of the text"
            raise InputError(f"After {len(code)} symbols the tree needs one of type {wanted}, not {found}.")
        code.append(self.code_of(name[:40]))
        symbol = self.symbols[code[-1]]
        if symbol.returns != wanted:
            raise InputError(f"Symbol {len(code)}, {symbol.name}, is of type {symbol.returns}, not {wanted}.")
        usage = f"Write {symbol.name} as ({' '.join([symbol.name, *symbol.arguments])})."
        if symbol.arguments and not bracketed:
            raise InputError(usage)
        for argument in symbol.arguments:
            self._read(tokens, argument, code, depth + 1)
        if bracketed and next(tokens, "") != ")":
            raise InputError(f"A closing bracket is missing. {usage}")


@dataclass(frozen=True, slots=True)
class Tree:
    """The codes of its symbols in prefix order, so that every subtree is a slice."""

    language: Language = field(repr=False)
    code: bytes

    def __len__(self) -> int:
        return len(self.code)

    def __str__(self) -> str:
        words, waiting = [], []  # for each open bracket, the arguments still to come
        for code in self.code:
            symbol = self.language.symbols[code]
            words.append(f"({symbol.name}" if symbol.arguments else symbol.name)
            waiting.append(len(symbol.arguments))
            while waiting[-1] == 0 and len(waiting) > 1:
                waiting.pop()
                waiting[-1] -= 1
                words[-1] += ")" * (waiting[-1] == 0)
        return " ".join(words)

    __repr__ = __str__

    @property
    def symbol(self) -> Symbol:
        """The one at the root."""
        return self.language.symbols[self.code[0]]

    @property
    def children(self) -> list["Tree"]:
        starts = [1]
        for _ in self.symbol.arguments:
            starts.append(self.end_of(starts[-1]))
        return [Tree(self.language, self.code[start : self.end_of(start)]) for start in starts[:-1]]

    @property
    def depth(self) -> int:
        """The steps from the root to the farthest leaf."""
        return _depth(self.code, self.language.arities)

    def end_of(self, node: int) -> int:
        """The position just past the subtree that starts at `node`."""
        return subtree_end(self.code, self.language.arities, node)


@kernel
def subtree_end(code: bytes, arities: bytes, node: int) -> int:
    missing = 1
    while missing and 0 <= node < len(code):
        missing += np.int64(arities[code[node]]) - 1  # type: ignore[assignment]
        node += 1
    return node


@kernel
def _depth(code: bytes, arities: bytes) -> int:
    # Read backwards, each symbol finds the depths of its arguments on top of the stack.
    stack, top = np.zeros(len(code) + 1, np.int64), 0
    for node in range(len(code) - 1, -1, -1):
        depth = 0
        for _ in range(min(int(np.int64(arities[code[node]])), top)):
            top -= 1
            depth = max(depth, stack[top] + 1)
        stack[top] = depth
        top += 1
    return stack[0]
