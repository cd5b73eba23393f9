"""Running clingo on the model."""

from __future__ import annotations

import re
from collections.abc import Generator, Iterable, Sequence
from functools import lru_cache
from pathlib import Path

import clingo
from notation import SIDES, InputError, Position
from variant import Variant

HERE = Path(__file__).resolve().parent


class OutOfReach(Exception):
    """The solver used up its conflicts without an answer."""


class Model:
    """The text of the model, as blocks named by their clause or by what they share."""

    def __init__(self, blocks: dict[str, str]) -> None:
        self.blocks = blocks

    @staticmethod
    def read(folder: Path = HERE / "model") -> Model:
        blocks: dict[str, str] = {}
        for path in sorted(folder.glob("*.lp")):
            _, *parts = re.split(r"^%% (?:clause|shared): (\S+)\n", path.read_text(encoding="utf-8"), flags=re.M)
            for name, text in zip(parts[::2], parts[1::2]):
                if name in blocks:
                    raise InputError(f"{path}: a second block is named {name}")
                blocks[name] = text
        if not blocks:
            raise InputError(f"{folder}: no model here")
        return Model(blocks)

    def clauses(self) -> set[str]:
        """The ids of the clauses that it defines. A shared block's name has no dot."""
        return {name for name in self.blocks if "." in name}

    def text(self, *names: str) -> str:
        """These blocks, or all of them."""
        return "".join(self.blocks[name] for name in names or self.blocks)

    def changed(self, name: str, old: str = "", new: str = "") -> Model:
        """The model with some text of one block replaced, or with the block emptied."""
        if old not in self.blocks[name]:
            raise ValueError(f"{name} does not say {old!r}")
        return Model({**self.blocks, name: self.blocks[name].replace(old, new) if old else ""})


def source(*names: str) -> str:
    """Logic files beside the model, such as `search/any-move`."""
    return "\n".join((HERE / f"{name}.lp").read_text(encoding="utf-8") for name in names)


class Program:
    """A program that is grounded once and then asked many questions."""

    def __init__(self, text: str, options: Sequence[str] = ()) -> None:
        # Each family and each question leaves some predicates undefined.
        self.control = clingo.Control(["--warn=no-atom-undefined", "--models=0", *options])
        self.control.enable_cleanup = False
        self.control.add(text)
        self.control.ground()
        self._literals: dict[str, int] = {}

    def literal(self, text: str) -> int:
        """The solver's number for `atom` or `not atom`, or 0 if no rule can derive the atom."""
        if text not in self._literals:
            atom = self.control.symbolic_atoms[clingo.parse_term(text.removeprefix("not "))]
            self._literals[text] = (atom.literal if atom else 0) * (-1 if text.startswith("not ") else 1)
        return self._literals[text]

    def atoms(self, name: str, arity: int) -> list[tuple[clingo.Symbol, int]]:
        """Every atom of a predicate that might hold, with its number."""
        atoms = self.control.symbolic_atoms.by_signature(name, arity)
        return sorted((atom.symbol, atom.literal) for atom in atoms if atom.literal)

    def limit(self, conflicts: int) -> None:
        """Makes each later question give up after so many conflicts."""
        self.control.configuration.solve.solve_limit = str(conflicts)  # type: ignore[union-attr]

    def rule_out(self, atom: str) -> None:
        """Keeps only the answer sets without this atom."""
        if literal := self.literal(atom):
            with self.control.backend() as backend:
                backend.add_rule([], [literal])

    def answers(self, assumptions: Iterable[str]) -> Generator[clingo.Model, None, None]:
        """The answer sets in which all the assumptions hold. Each lasts until the next is asked for."""
        literals = []
        for text in assumptions:
            if literal := self.literal(text):
                literals.append(literal)
            elif not text.startswith("not "):
                return
        with self.control.solve(literals, yield_=True) as handle:
            yield from handle
            if handle.get().unknown:
                raise OutOfReach

    def first(self, assumptions: Iterable[str] = ()) -> list[clingo.Symbol] | None:
        """What the first answer set shows, or None if there is none."""
        for answer in self.answers(assumptions):
            return list(answer.symbols(shown=True))
        return None


@lru_cache(4096)
def evaluate(text: str) -> list[clingo.Symbol] | None:
    """What a program with one answer shows. Related variants often put the very same program."""
    return Program(text).first()


def describe(name: str, position: Position, variant: Variant) -> list[str]:
    """The atoms that describe a position."""
    held = {(side, kind): 0 for side in SIDES for kind in variant.hand_kinds}
    held.update({(side, kind): count for side, kind, count in position.hands})
    facts = [f"at({name},{square},{side},{face})" for square, side, face in sorted(position.pieces)]
    facts += [f"hand({name},{side},{kind},{count})" for (side, kind), count in sorted(held.items())]
    return [*facts, f"turn({name},{position.turn})"]


def as_facts(atoms: Iterable[str]) -> str:
    return "".join(f"{atom}.\n" for atom in atoms if not atom.startswith("not "))


def read_position(name: str, symbols: Iterable[clingo.Symbol]) -> Position:
    """The position with this name, from the at/4, hand/4 and turn/2 atoms of an answer."""
    pieces, hands, turn = set(), set(), ""
    for symbol in symbols:
        if symbol.name not in ("at", "hand", "turn"):
            continue
        position, *terms = symbol.arguments
        if str(position) != name:
            continue
        if symbol.name == "at":
            x, y = terms[0].arguments
            pieces.add(((x.number, y.number), str(terms[1]), str(terms[2])))
        elif symbol.name == "turn":
            turn = str(terms[0])
        elif terms[2].number:
            hands.add((str(terms[0]), str(terms[1]), terms[2].number))
    return Position(frozenset(pieces), frozenset(hands), turn)


def spell(name: str, symbols: Iterable[clingo.Symbol]) -> str:
    """The text of the position or move with this name, from the text/3 atoms of an answer."""
    tokens = sorted(symbol.arguments for symbol in symbols if symbol.name == "text")
    return "".join(str(token).strip('"') for owner, _, token in tokens if str(owner) == name)
