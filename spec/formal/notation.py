"""Reading positions and moves as terms of the model. The model itself writes them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

Square = tuple[int, int]
SIDES = ("black", "white")


class InputError(Exception):
    """Text that cannot be read, with its place and cause."""


@dataclass(frozen=True)
class Position:
    """A position without its move number. Sides, faces and kinds are spelled as the model's terms."""

    pieces: frozenset[tuple[Square, str, str]]
    hands: frozenset[tuple[str, str, int]]
    turn: str


@dataclass(frozen=True)
class Board:
    """What notation depends on."""

    family: str
    files: int
    ranks: int

    def squares(self) -> Iterator[Square]:
        return ((x, y) for y in range(1, self.ranks + 1) for x in range(1, self.files + 1))

    def square(self, text: str) -> Square:
        if self.family == "shogi" and re.fullmatch("[1-9][0-9]?[a-z]", text):
            x, y = self.files + 1 - int(text[:-1]), ord(text[-1]) - ord("a") + 1
        elif self.family == "jungle" and re.fullmatch("[a-z][1-9][0-9]?", text):
            x, y = ord(text[0]) - ord("a") + 1, self.ranks + 1 - int(text[1:])
        else:
            x = y = 0
        if not (1 <= x <= self.files and 1 <= y <= self.ranks):
            raise InputError(f"{text!r} is not a square of this board")
        return x, y

    def move(self, name: object, text: str) -> list[str]:
        """The atoms that describe a move."""
        square = "[0-9]+[a-z]" if self.family == "shogi" else "[a-z][0-9]+"
        match = re.fullmatch(rf"(?:([A-Z])\*|({square}))({square})(\+?)", text)
        if not match:
            raise InputError(f"{text!r} is not a move")
        kind, origin, destination, promotes = match.groups()
        first = f'drops({name},"{kind}")' if kind else f"from({name},{self.square(origin)})"
        return [first, f"to({name},{self.square(destination)})", f"{'' if promotes else 'not '}promotes({name})"]

    def position(self, text: str) -> tuple[Position, int]:
        """A position and its move number."""
        fields = text.split()
        if self.family == "jungle":
            fields = [*fields[:2], "-"]
        match = re.fullmatch(r"(\S+) ([bw]) (-|(?:(?:[1-9][0-9]*)?[A-Za-z])+)(?: ([0-9]+))?", " ".join(fields))
        if not match:
            raise InputError(f"{text!r} is not a position: its fields are wrong")
        rows, turn, hands, number = match.groups()
        held: Counter[tuple[str, str]] = Counter()
        for count, letter in re.findall("([0-9]*)([A-Za-z])", hands):
            held[self._side(letter), f'"{letter.upper()}"'] += int(count or 1)
        position = Position(
            frozenset(self._pieces(rows)),
            frozenset((side, kind, count) for (side, kind), count in held.items()),
            "black" if turn == "b" else "white",
        )
        return position, max(1, int(number or 1))

    def _side(self, letter: str) -> str:
        return "black" if letter.isupper() == (self.family == "shogi") else "white"

    def _pieces(self, text: str) -> Iterator[tuple[Square, str, str]]:
        rows = text.split("/")
        if len(rows) != self.ranks:
            raise InputError(f"{text!r} has {len(rows)} ranks, not {self.ranks}")
        for y, row in enumerate(rows, 1):
            tokens = re.findall(r"[1-9][0-9]*|\+?[A-Za-z]" if self.family == "shogi" else "[1-9][0-9]*|[A-Za-z]", row)
            x = 0
            for token in tokens:
                x += int(token) if token.isdigit() else 1
                if not token.isdigit():
                    kind = f'"{token[-1].upper()}"'
                    yield (x, y), self._side(token[-1]), f"promoted({kind})" if token[0] == "+" else kind
            if "".join(tokens) != row or x != self.files:
                raise InputError(f"{row!r} is not a rank of {self.files} squares")
