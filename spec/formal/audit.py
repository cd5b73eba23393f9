#!/usr/bin/env python3
"""Holds the model to the parts of the fixtures that subject.py is not asked.

Those are the clause that forbids a move, check, checking moves, mates by checks, which positions are the same,
soundness, malformed moves, and every case that changes a field of its variant. Records are left out.
Each case is put to the first variant that it names.
"""

from __future__ import annotations

import argparse
import json
import re
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from notation import InputError
from options import Fields
from rules import Game, Rules, Unsupported
from solver import HERE, Model
from spelling import same_text
from variant import load, read_yaml

FIXTURES = HERE.parent.parent / "conformance" / "fixtures"
NOT_ASKED = (
    *("illegal", "check", "defects", "malformed", "has-declaration"),
    *("checks", "mate", "same-as", "differs-from"),
)
NOT_MODELLED = ("perft", "records", "recorded")


def read_cases(folder: Path) -> list[Fields]:
    files = map(read_yaml, sorted(folder.rglob("*.yaml")))
    return [{"variants": file.get("variants"), **case} for file in files for case in file.get("cases", [])]


def is_refused(ask: Callable[..., object], *arguments: object) -> bool:
    try:
        ask(*arguments)
    except InputError:
        return True
    return False


def position_text(rules: Rules, text: str) -> str:
    return str(rules.variant.fields["start"]) if text == "startpos" else text


def agrees(rules: Rules, game: Game, key: str, expected: Fields) -> bool:
    """Whether the model gives what one key of a case's `expect` says."""
    position, board = rules.position(game), rules.variant.board

    def moves(origin: str = "") -> set[str]:
        return {move.removeprefix(origin) for move in rules.legal_moves(position) if move.startswith(origin)}

    def ends_the_same(other: str) -> bool:
        first, _, played = other.partition(" moves ")
        return rules.same(position, rules.position(rules.game(position_text(rules, first), played.split())))

    value = expected[key]
    checks: dict[str, Callable[[], bool]] = {
        "moves": lambda: moves() == set(value),
        "count": lambda: len(moves()) == value,
        "from": lambda: all(moves(origin) == set(ends) for origin, ends in value.items()),
        "legal": lambda: moves() >= set(value),
        "illegal": lambda: all(clause in rules.forbidding(position, move) for move, clause in value.items()),
        "position": lambda: position == board.position(value)[0] and rules.write(game).split()[:3] == value.split()[:3],
        "start": lambda: rules.start() == value,
        "check": lambda: rules.in_check(position) == value,
        "checks": lambda: rules.checking_moves(position) == set(value),
        "mate": lambda: set(rules.mating_moves(position, value["plies"])) == set(value["moves"]),
        "same-as": lambda: all(map(ends_the_same, value)),
        "differs-from": lambda: not any(map(ends_the_same, value)),
        "notation": lambda: all(same_text(rules.japanese(game, move), text, move) for move, text in value.items()),
        "result": lambda: rules.outcome(game)[0] == value,
        "reason": lambda: rules.outcome(game)[1] == value,
        "declare": lambda: rules.declare(game) == value,
        "has-declaration": lambda: (rules.declare(game) is not None) == value,
        "impasse": lambda: rules.impasse(game) == value,
        "malformed": lambda: all(is_refused(rules.forbidding, position, text) for text in value),
        "defects": lambda: set(rules.defects(position)) == set(value),
    }
    return checks[key]()


class Auditor:
    """A model, grounded for each variant as it is needed."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self._rules: dict[str, Rules] = {}

    def faults(self, case: Fields, keys: list[str]) -> list[str]:
        """The keys on which the model disagrees with the case."""
        name, options, expected = case["variants"][0], case.get("options", {}), case["expect"]
        if (setting := name + json.dumps(options)) not in self._rules:
            self._rules[setting] = Rules(self.model, load(name).changed(options))
        rules = self._rules[setting]
        text = position_text(rules, case["position"])
        if any(clause.startswith("notation.") for clause in expected.get("defects", [])):
            return [] if is_refused(rules.game, text) else ["defects"]
        try:
            game = rules.game(text, case.get("moves", "").split())
            return [key for key in keys if not agrees(rules, game, key, expected)]
        except (InputError, Unsupported) as error:
            return [repr(error)]


def every_key(case: Fields) -> list[str]:
    return [key for key in case["expect"] if key not in NOT_MODELLED]


def audit(model: Model, cases: list[Fields]) -> list[tuple[bool, str]]:
    auditor, findings = Auditor(model), []
    for case in cases:
        if keys := [key for key in every_key(case) if "options" in case or key in NOT_ASKED]:
            faults = auditor.faults(case, keys)
            findings.append((not faults, f"{case['id']}: the model disagrees on {', '.join(faults)}"))
    return findings


def deletions(model: Model, clauses: set[str]) -> Iterator[tuple[str, str]]:
    """Each rule of each clause."""
    for name, text in model.blocks.items():
        if name in clauses:
            yield from ((name, rule) for rule in re.findall(r"^[a-z].*?\.$", text, re.M | re.S))


def delete(model: Model, cases: list[Fields], clause: str, rule: str) -> list[tuple[bool, str]]:
    """Whether a case that names the clause notices that one of its rules is gone."""
    auditor = Auditor(model.changed(clause, rule, ""))
    caught = any(auditor.faults(case, every_key(case)) for case in cases)
    return [(caught, f"{clause}: none of its cases needs the rule {' '.join(rule.split())}")]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fixtures", type=Path, default=FIXTURES, metavar="DIR", help="where the fixtures are")
    parser.add_argument("--jobs", type=int, default=1, help="how many processes to use")
    parser.add_argument(
        "--delete-rules", action="store_true", help="instead, check that each rule of each clause is needed by a case"
    )
    arguments = parser.parse_args()
    try:
        model, cases, jobs = Model.read(), read_cases(arguments.fixtures), max(1, arguments.jobs)
    except InputError as error:
        parser.error(str(error))
    with ProcessPoolExecutor(jobs) as pool:
        if arguments.delete_rules:
            work = [
                pool.submit(delete, model, [case for case in cases if clause in case["clauses"]], clause, rule)
                for clause, rule in deletions(model, model.clauses())
            ]
        else:
            work = [pool.submit(audit, model, cases[first::jobs]) for first in range(jobs)]
        findings = [finding for task in work for finding in task.result()]
    for passed, line in findings:
        if not passed:
            print("FAIL", line)
    print(f"{sum(passed for passed, _ in findings)} of {len(findings)} checks passed")
    return 0 if findings and all(passed for passed, _ in findings) else 1


if __name__ == "__main__":
    sys.exit(main())
