"""The findings in a peer's reports, and whether its verdicts account for them."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

Json = dict[str, Any]

LEVELS = {
    "moves": ["moves", "legal", "perft", "divide", "search"],
    "play": ["start", "play"],
    "endings": ["outcome", "score"],
    "declaration": ["declare", "impasse"],
    "checks": ["checks"],
    "mates": ["mate"],
    "keys": ["key"],
    "notation": ["notate"],
    "reading": ["read"],
    "writing": ["write"],
}
LEVEL_OF = {op: level for level, ops in LEVELS.items() for op in ops}


@dataclass
class Finding:
    smallest: Json
    summary: str
    # False if every report of it is under `differs`.
    fails: bool
    found_by: set[str] = field(default_factory=set)
    # As (variant, level).
    levels: set[tuple[str, str]] = field(default_factory=set)

    def game(self) -> str:
        return " moves ".join(filter(None, [self.smallest["position"], " ".join(self.smallest["moves"])]))

    def answer(self) -> str:
        wrong = [
            f"{words} `{' '.join(self.smallest[key][:3])}`"
            for key, words in [("wrongly_allowed", "allows"), ("wrongly_missing", "lacks")]
            if self.smallest[key]
        ]
        actual = self.smallest["actual"]
        said = ", ".join(map(str, actual.values())) if isinstance(actual, dict) else str(actual)
        if self.smallest.get("format"):
            # A record is too long for a cell, and the summary names the feature that matters.
            return f"It {self.summary}"
        return f"`{self.smallest['op']}` " + (", ".join(wrong) or f"gives `{said.replace('`', '')}`")


def name_of(cause: Json, fails: bool) -> str:
    """Main clause, op and answer, so that two bugs under one clause need two verdicts. A crash has its kind and op."""
    smallest = cause["smallest"]
    op, actual = smallest["op"], smallest["actual"]
    clause = next(iter(cause["clauses"]), "no-clause")
    if smallest.get("format") and cause["kind"] in ("wrong", "error"):
        # Each format has its own code, and to refuse a record is to misread it. Dialects share one name.
        return f"{clause} {op} {smallest['format'] if fails else 'differs'}"
    if cause["kind"] != "wrong":
        return f"{cause['kind']} {op}"
    if smallest["wrongly_missing"] and smallest["wrongly_allowed"]:
        # The example shows two mistakes, and only the summary says which of them this cause is.
        answer = "allows" if "allows" in cause["summary"] else "lacks"
    elif smallest["wrongly_missing"] or smallest["wrongly_allowed"]:
        answer = "lacks" if smallest["wrongly_missing"] else "allows"
    elif LEVEL_OF[op] in ("endings", "declaration"):
        result = actual["result"] if isinstance(actual, dict) else actual
        answer = "says " + ("win" if result in ("black", "white") else result)
    elif op == "mate":
        answer = "lacks" if actual in (None, "none") else "allows"
    elif op == "key":
        answer = "collides" if actual == smallest["expected"] else "differs"
    else:
        answer = "errs"
    return f"{clause} {op} {answer}"


def clause_of(name: str) -> str:
    return name.split()[0]


def findings_of(reports: list[Json]) -> dict[str, Finding]:
    findings: dict[str, Finding] = {}
    for report in reports:
        for fails, failure in [(key == "failures", it) for key in ("failures", "differs") for it in report[key]]:
            # A failure that was traced to another op, as a refused move is to the move list, still mars its own level.
            untraced = {LEVEL_OF[failure["op"]]} - {LEVEL_OF[cause["smallest"]["op"]] for cause in failure["causes"]}
            for cause in failure["causes"]:
                smallest = cause["smallest"]
                finding = findings.setdefault(name_of(cause, fails), Finding(smallest, cause["summary"], fails))
                finding.found_by.add(report["mode"])
                finding.levels |= {(failure["variant"], level) for level in {LEVEL_OF[smallest["op"]], *untraced}}
                if (not fails, smallest["size"]) < (not finding.fails, finding.smallest["size"]):
                    finding.smallest, finding.summary, finding.fails = smallest, cause["summary"], fails
    return findings


@dataclass
class Result:
    peer: Json
    certificate: Json
    findings: dict[str, Finding]

    @property
    def verdicts(self) -> list[Json]:
        return list(self.peer.get("verdicts", []))

    def judged(self) -> list[tuple[str, Json]]:
        """Each name in the verdicts, with its verdict."""
        return [(name, verdict) for verdict in self.verdicts for name in verdict["findings"]]

    def problems(self) -> list[str]:
        """What to change in the verdicts. A renamed finding shows as one to add beside one to remove."""
        names = [name for name, _ in self.judged()]
        problems = [
            f"add     {name}\n    under {'failures' if it.fails else 'differs'}: {it.answer()} in {it.game()}"
            for name, it in sorted(self.findings.items())
            if name not in names
        ]
        for name, verdict in self.judged():
            finding = self.findings.get(name)
            if finding is None:
                change = f"remove  {name}, which was not found"
            elif names.count(name) > 1:
                change = f"choose  {name} is listed more than once"
            elif verdict["is"] == ("reading" if finding.fails else "fault"):
                change = f"rejudge {name}, which is under {'failures' if finding.fails else 'differs'}"
            else:
                continue
            problems.append(f"{change}\n    its verdict is {verdict['is']}: {verdict['why']}")
        return problems
