"""The scoreboard as Markdown."""

from __future__ import annotations

from scoreboard_findings import LEVELS, Json, Result, clause_of

STATUSES = {"holds": "holds", "partial": "partial", "fails": "**fails**", "not-checked": "–", "not-applicable": "n/a"}
MARKS = {"fault": "**F**", "design": "D", "reading": "R"}
INTRODUCTION = """# Scoreboard

What third-party implementations answer, with each at the version shown. This page is written by:

```sh manual
conformance/peers/install
.peers/python/bin/python conformance/peers/scoreboard.py
```

It certifies each peer and fuzzes it with seed 1. The runs find the positions. The verdicts are model-written, and each
names the place in the peer's own source or documents that it rests on. They are recorded in
[`peers.yaml`](../conformance/peers/peers.yaml). With `--check`, as in CI, a finding that appears or disappears fails.

| Verdict | Mark | Meaning |
| --- | --- | --- |
| Fault | **F** | It breaks a rule, and no sign was found that this is meant, or its maintainer calls it a bug |
| Design | D | It departs from a rule on purpose, as its documents, comments or tests show |
| Reading | R | It follows another listed reading of a ruling |
"""


def mark(result: Result, rule: str) -> str:
    kinds = {verdict["is"] for name, verdict in result.judged() if clause_of(name) == rule}
    was_asked = "." not in rule or any(rule in variant["clauses"] for variant in result.certificate["variants"])
    needs = {"end.repetition": "repetition", "end.perpetual-check": "perpetual-check"}.get(rule)
    is_declared = needs is None or needs in result.certificate["subject"]["features"]
    return " ".join(MARKS[kind] for kind in MARKS if kind in kinds) or ("ok" if was_asked and is_declared else "–")


def status(result: Result, variant: Json, level: str) -> str:
    here = (variant["id"], level)
    kinds = {verdict["is"] for name, verdict in result.judged() if here in result.findings[name].levels}
    certified = variant["levels"].get(level, "not-checked")
    if "fault" in kinds:
        return STATUSES["fails"]
    if kinds:
        return "partial, differs" if certified == "partial" else "differs"
    return STATUSES[certified]


def table(header: list[str], rows: list[list[str]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "".join("| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |\n" for line in lines)


def levels(results: list[Result]) -> str:
    rows = []
    for result in results:
        subject = result.certificate["subject"]
        for variant in result.certificate["variants"]:
            statuses = [status(result, variant, level) for level in LEVELS]
            rows.append([result.peer["name"], subject["version"] or result.peer["version"], variant["id"], *statuses])
    return table(["Implementation", "Version", "Variant", *LEVELS], rows)


def by_rule(results: list[Result]) -> str:
    rules = sorted({clause_of(name) for result in results for name in result.findings})
    rows = [[f"`{rule}`", *(mark(result, rule) for result in results)] for rule in rules]
    return table(["Rule", *(result.peer["name"] for result in results)], rows)


def matrices(results: list[Result]) -> str:
    jungle = [result for result in results if result.certificate["variants"][0]["id"].startswith("jungle")]
    shogi = [result for result in results if result not in jungle]
    return f"""## By level

A level **fails** only for a fault. It *differs* if its only findings are of design or reading, though `shinpan certify`
itself fails a design choice. It is *partial* if only some of it was checked, and a dash means that none was. To keep
the check short, most peers are certified with `--quick`, which leaves out the sweep and so makes every level partial.

{levels(results)}
## By rule

The rules with a finding for some peer. Beside the marks, ok means no wrong answer, and a dash not asked.

{by_rule(shogi)}
{by_rule(jungle)}"""


def details(result: Result) -> str:
    peer = result.peer
    text = f"### {peer['name']}\n\n`shinpan certify {' '.join(filter(None, [peer.get('certify'), peer['subject']]))}`"
    text += (
        f", and {peer['positions']:,} fuzzed positions. {peer.get('note', '' if result.findings else 'No finding.')}"
    )
    for verdict in result.verdicts:
        found = [(clause_of(name), result.findings[name]) for name in verdict["findings"]]
        rows = [[f"`{rule}`", f"`{it.game()}`", it.answer(), ", ".join(sorted(it.found_by))] for rule, it in found]
        text = text.rstrip() + f"\n\n**{verdict['is'].capitalize()}.** {verdict['why'].strip()}\n\n"
        text += f"Where: {'; '.join(verdict['where'])}.\n\n"
        text += table(["Rule", "Smallest game found", "Answer", "Found by"], rows)
    return text.rstrip() + "\n"


def page(results: list[Result]) -> str:
    return "\n".join([INTRODUCTION, matrices(results), "## Findings\n", *map(details, results)])
