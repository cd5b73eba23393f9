#!/usr/bin/env python3
"""Finds a smallest position for each condition in conditions/, and writes them as fixtures."""

from __future__ import annotations

import argparse
import json
import re
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path

import clingo
from options import Fields
from rules import Game, Rules
from searches import SEARCHES, Search, Setting
from solver import HERE, Model, OutOfReach, Program, read_position, source, spell
from variant import load

FOLDER = HERE.parent.parent / "conformance" / "fixtures" / "generated"
FILES = ("search/any-position", "search/any-move", "search/the-move", "search/smallest")
SHOWN = "#show forbids/2. #show flaw/1."
# The limits count conflicts and not seconds, so that every machine finds the same positions.
CONFLICTS = (10_000, 100_000)
CANDIDATES = 20
UNPROVED = "The solver did not prove that no position is smaller."
METHOD = (
    "Found by clingo from spec/formal/conditions/{name}.lp and answered by the formal model. Each position has the "
    "fewest pieces that meet its condition, unless its `why` says that this was not proved. "
    "`python spec/formal/generate.py {name}` writes this file."
)


@dataclass(frozen=True)
class Goal:
    """An atom of judges/4, plays/4 or weighs/4, which search/smallest.lp describes."""

    atom: str
    asks: str
    clause: str
    condition: str
    pieces: tuple[str, ...]
    why: str

    @property
    def key(self) -> str:
        pieces = [name.replace(" ", "-") for name in self.pieces]
        return ".".join([self.clause, self.condition, *pieces])


class Finder:
    """One file of conditions, grounded for one setting."""

    def __init__(self, search: Search, setting: Setting) -> None:
        self.search, self.setting = search, setting
        self.rules = Rules(Model.read(), load(setting.variant).changed(setting.options))
        flags = "".join(f'field("case.{flag}",true).' for flag in search.flags)
        text = source(*FILES, *search.needs, f"conditions/{search.name}") + flags + SHOWN
        text += f'field("case.largest",{search.sizes[-1]}).'
        self.text = self.rules.model.text() + self.rules.variant.facts + text
        self.program = Program(self.text)

    def goals(self) -> Iterator[Goal]:
        for asks in ("judges", "plays", "weighs"):
            for symbol, _ in self.program.atoms(asks, 4):
                clause, condition, piece, why = symbol.arguments
                faces = piece.arguments if piece.match("", 2) else [] if piece.match("any", 0) else [piece]
                names = tuple(map(self._name, faces))
                yield Goal(str(symbol), asks, clause.string, condition.string, names, why.string.format(*names))

    def case(self, goal: Goal) -> Fields | None:
        """The smallest case, or None if the solver proves that there is none within the sizes."""
        unproved = None
        for conflicts in CONFLICTS:
            self.program.limit(conflicts)
            with suppress(OutOfReach):
                found = self._smallest(goal)
                if found is None or UNPROVED not in found["why"]:
                    return found
                unproved = found
            # What the solver learned from earlier goals can lead it astray.
            self.program = Program(self.text)
        if unproved is None:
            raise OutOfReach(goal.key)
        return unproved

    def _smallest(self, goal: Goal) -> Fields | None:
        proved = self.search.sizes[0] == 2
        for size in self.search.sizes:
            try:
                answers = self.program.answers([goal.atom, f"not larger({size})"])
                refuted = True
                for answer in islice(answers, CANDIDATES):
                    refuted = False
                    if found := self._confirm(goal, list(answer.symbols(shown=True))):
                        return self._heading(goal, proved) | found
            except OutOfReach:
                refuted = False
            finally:
                answers.close()
            proved = refuted
        if not proved:
            raise OutOfReach
        return None

    def _name(self, face: clingo.Symbol) -> str:
        promoted = face.match("promoted", 1)
        piece = self.rules.variant.fields["pieces"][(face.arguments[0] if promoted else face).string]
        return str((piece["promoted"] if promoted else piece)["name"]["en"])

    def _lookup(self, predicate: str, goal: Goal) -> clingo.Symbol | None:
        facts = self.program.control.symbolic_atoms.by_signature(predicate, 2)
        return next((f.symbol.arguments[1] for f in facts if f.symbol.arguments[0].string == goal.condition), None)

    def _heading(self, goal: Goal, proved: bool) -> Fields:
        heading: Fields = {"id": f"solver.{self.setting.variant}.{goal.key}", "clauses": [goal.clause]}
        heading |= {"why": goal.why if proved else f"{goal.why} {UNPROVED}", "variants": [self.setting.variant]}
        return heading | ({"options": self.setting.options} if self.setting.options else {})

    def _confirm(self, goal: Goal, shown: list[clingo.Symbol]) -> Fields | None:
        """The case with the model's answers, or None if the search guessed something that the model denies."""
        rules, position, move = self.rules, read_position("now", shown), spell("m", shown)
        defects = sorted(rules.defects(position))
        if defects != sorted(symbol.arguments[0].string for symbol in shown if symbol.name == "flaw"):
            return None
        number = self._lookup("move_number", goal)
        game = Game(position, number.number if number else 1)
        case: Fields = {"position": rules.write(game)}
        if goal.asks == "weighs":
            if defects:
                return case | {"expect": {"defects": defects}}
            counts = goal.clause == "end.impasse" or goal.condition == "impasse"
            return case | {"expect": {"impasse": rules.impasse(game)} if counts else {"declare": rules.declare(game)}}

        forbidding = sorted(rules.forbidding(position, move))
        guessed = [symbol.arguments for symbol in shown if symbol.name == "forbids"]
        if forbidding != sorted(clause.string for clause, name in guessed if str(name) == "m"):
            return None
        if bounds := self._lookup("answers", goal):
            after = rules.position(Game(position, moves=(move,)))
            least, most = (bound.number for bound in bounds.arguments)
            if not least <= len({answer.rstrip("+") for answer in rules.legal_moves(after)}) <= most:
                return None
        if goal.asks == "judges":
            expect: Fields = {"illegal": {move: goal.clause}} if forbidding else {"legal": [move]}
            return case | {"expect": expect | self._from(game, move)}

        script = self._lookup("script", goal)
        moves = tuple(spell(name, shown) for name in (script.string.split() if script else ["m"]))
        game = Game(position, game.number, moves)
        last, (result, reason) = rules.position(game), rules.outcome(game)
        expect = {"position": rules.write(game), "count": len(rules.legal_moves(last))}
        expect |= {"check": True} if rules.in_check(last) else {}
        expect |= {"result": result} | ({"reason": reason} if reason else {})
        return case | {"moves": " ".join(moves), "expect": expect}

    def _from(self, game: Game, move: str) -> Fields:
        """Every legal move of the piece that makes this one. Squares have two characters on the boards searched."""
        legal = sorted(other[2:] for other in self.rules.legal_moves(game.first) if other[:2] == move[:2])
        return {"from": {move[:2]: legal}} if legal and "*" not in move else {}


def dump(search: Search, cases: list[Fields]) -> str:
    """YAML whose values are all JSON, so that every YAML library reads it alike."""
    lines = ["format: 1", f"topic: solver-{search.name}", f"variants: {json.dumps([search.settings[0].variant])}"]
    lines += [f"method: {json.dumps(METHOD.format(name=search.name))}", "cases:"]
    for case in sorted(cases, key=lambda case: str(case["id"])):
        lines.append(f"  - id: {case['id']}")
        lines += [f"    {key}: {json.dumps(value)}" for key, value in case.items() if key not in ("id", "expect")]
        lines += ["    expect:", *(f"      {key}: {json.dumps(value)}" for key, value in case["expect"].items()), ""]
    return "\n".join(lines)


def generate(folder: Path, search: Search) -> str:
    cases: dict[str, Fields] = {}
    # Many conditions suit only some kinds of piece, but each must suit one.
    unmet = set(re.findall(r'^(?:judges|plays|weighs)\("(.+?)","(.+?)"', source(f"conditions/{search.name}"), re.M))
    for setting in search.settings:
        finder = Finder(search, setting)
        for goal in finder.goals():
            if goal.key not in cases and (case := finder.case(goal)):
                cases[goal.key] = case
                unmet.discard((goal.clause, goal.condition))
    if unmet:
        raise OutOfReach(", ".join(map(".".join, sorted(unmet))))
    (folder / f"solver-{search.name}.yaml").write_text(dump(search, list(cases.values())), encoding="utf-8")
    unproved = sum(UNPROVED in case["why"] for case in cases.values())
    return f"{search.name}: {len(cases)} cases, {unproved} not proved smallest"


def main() -> int:
    known = {search.name: search for search in SEARCHES}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="FILE", help=f"any of {', '.join(known)}; the default is all")
    parser.add_argument("--out", type=Path, default=FOLDER, metavar="DIR", help="where to write")
    parser.add_argument("--jobs", type=int, default=1, help="how many files to search at once")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(known):
        parser.error(f"no file of conditions is named {min(unknown)}")
    arguments.out.mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor(max(1, arguments.jobs)) as pool:
        try:
            for report in pool.map(partial(generate, arguments.out), map(known.__getitem__, arguments.names or known)):
                print(report, flush=True)
        except OutOfReach as error:
            print(f"error: the solver found no position for {error}", file=sys.stderr)
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
