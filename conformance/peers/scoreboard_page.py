"""The scoreboard as Markdown."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

Json = dict[str, Any]

LEVELS = ["moves", "play", "endings", "declaration"]
STATUSES = {"holds": "holds", "partial": "partial", "fails": "**fails**", "not-checked": "–", "not-applicable": "n/a"}
MARKS = {"fault": "**F**", "design": "D", "reading": "R"}
INTRODUCTION = """# Scoreboard

What third-party implementations answer, with each at the version shown. This page is written by:

```sh manual
conformance/peers/install
.peers/python/bin/python conformance/peers/scoreboard.py
```

It certifies each peer and fuzzes it with seed 1. The runs find the positions. Whether a finding is a fault or a design
choice is model-labelled, from the rule and the peer's own documentation or source, and recorded in
[`peers.yaml`](../conformance/peers/peers.yaml). With `--check`, as in CI, a finding that appears or disappears fails.
"""


def clause_of(rule: str) -> str:
    return rule.split()[0]


@dataclass
class Finding:
    smallest: Json
    found_by: set[str]


@dataclass
class Result:
    peer: Json
    certificate: Json
    findings: dict[str, Finding]

    @property
    def verdicts(self) -> list[Json]:
        return list(self.peer.get("verdicts", []))

    def mark(self, rule: str) -> str:
        marks = [MARKS[verdict["is"]] for verdict in self.verdicts if rule in map(clause_of, verdict["rules"])]
        was_asked = "." not in rule or any(rule in variant["clauses"] for variant in self.certificate["variants"])
        needs = {"end.repetition": "repetition", "end.perpetual-check": "perpetual-check"}.get(rule)
        is_declared = needs is None or needs in self.certificate["subject"]["features"]
        return " ".join(marks) if marks else "ok" if was_asked and is_declared else "–"


def table(header: list[str], rows: list[list[str]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "".join("| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |\n" for line in lines)


def levels(results: list[Result]) -> str:
    rows = []
    for result in results:
        subject = result.certificate["subject"]
        for variant in result.certificate["variants"]:
            statuses = [STATUSES[variant["levels"][level]] for level in LEVELS]
            rows.append([result.peer["name"], subject["version"] or result.peer["version"], variant["id"], *statuses])
    return table(["Implementation", "Version", "Variant", *LEVELS], rows)


def by_rule(results: list[Result]) -> str:
    rules = sorted({clause_of(rule) for result in results for rule in result.findings})
    rows = [[f"`{rule}`", *(result.mark(rule) for result in results)] for rule in rules]
    return table(["Rule", *(result.peer["name"] for result in results)], rows)


def matrices(results: list[Result]) -> str:
    jungle = [result for result in results if result.certificate["variants"][0]["id"].startswith("jungle")]
    shogi = [result for result in results if result not in jungle]
    return f"""## By level

A level fails for a design choice as for a fault. A dash means that the library offers no way to ask.

{levels(results)}
## By rule

The rules that some peer gets wrong: **F** is a fault, D a documented design choice, R another reading of a ruling, ok
no wrong answer, and a dash not asked.

{by_rule(shogi)}
{by_rule(jungle)}"""


def example(evidence: Json) -> list[str]:
    game = " moves ".join(filter(None, [evidence["position"], " ".join(evidence["moves"])]))
    wrong = [
        f"{words} `{' '.join(evidence[key][:3])}`"
        for key, words in [("wrongly_allowed", "allows"), ("wrongly_missing", "lacks")]
        if evidence[key]
    ]
    actual = evidence["actual"]
    said = ", ".join(map(str, actual.values())) if isinstance(actual, dict) else str(actual)
    return [f"`{game}`", f"`{evidence['op']}` " + (", ".join(wrong) or f"gives `{said.replace('`', '')}`")]


def details(result: Result) -> str:
    peer = result.peer
    text = f"### {peer['name']}\n\n`shinpan certify {' '.join(filter(None, [peer.get('certify'), peer['subject']]))}`"
    text += (
        f", and {peer['positions']:,} fuzzed positions. {peer.get('note', '' if result.findings else 'No finding.')}"
    )
    for verdict in result.verdicts:
        found = [(rule, result.findings[rule]) for rule in verdict["rules"]]
        rows = [[f"`{rule}`", *example(it.smallest), ", ".join(sorted(it.found_by))] for rule, it in found]
        text = text.rstrip() + f"\n\n**{verdict['is'].capitalize()}.** {verdict['why'].strip()}\n\n"
        text += table(["Rule", "Smallest game found", "Answer", "Found by"], rows)
    return text.rstrip() + "\n"


def page(results: list[Result]) -> str:
    return "\n".join([INTRODUCTION, matrices(results), "## Findings\n", *map(details, results)])
