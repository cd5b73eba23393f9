"""Certifies and fuzzes every peer, and writes docs/scoreboard.md. Run it from the root of the repository."""

from __future__ import annotations

import argparse
import json
import os
import shlex
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import jsonschema
import yaml

from scoreboard_findings import Json, Result, findings_of
from scoreboard_page import MARKS, matrices, page

PAGE = Path("docs/scoreboard.md")
PEERS = Path(__file__).with_name("peers.yaml")
TEXT = {"type": "string", "pattern": r"\S"}
TEXTS = {"type": "array", "minItems": 1, "items": TEXT}
FIELDS = {"is": {"enum": list(MARKS)}, "findings": TEXTS, "why": TEXT, "where": TEXTS}
VERDICT = jsonschema.Draft202012Validator(
    {"type": "object", "properties": FIELDS, "required": list(FIELDS), "additionalProperties": False}
)


def read_peers() -> list[Json]:
    peers: list[Json] = yaml.safe_load(PEERS.read_text(encoding="utf-8"))["peers"]
    errors = [
        f"{PEERS.name}: {peer['name']}, verdict {number}: {': '.join([*map(str, error.path), error.message])}"
        for peer in peers
        for number, verdict in enumerate(peer.get("verdicts", []), 1)
        for error in VERDICT.iter_errors(verdict)
    ]
    if errors:
        sys.exit("\n".join(errors))
    return peers


def run(shinpan: str, command: list[str], peer: Json, folder: Path) -> Json:
    path = folder / f"{peer['name']}.{command[0]}.json"
    if not path.exists():
        started = time.monotonic()
        words = [shinpan, *command, "--report", str(path), *shlex.split(peer["subject"])]
        ran = subprocess.run(words, capture_output=True, text=True)
        if not path.exists():
            sys.exit(f"{shlex.join(words)} gave no report:\n{ran.stderr}")
        print(f"{peer['name']}: {command[0]} took {time.monotonic() - started:.0f} s", file=sys.stderr)
    report: Json = json.loads(path.read_text(encoding="utf-8"))
    if report["verdict"] == "incomplete" or report.get("stopped") or report["stray_crashes"]:
        sys.exit(
            f"{peer['name']}: the {command[0]} run is not whole: {report['not_checked']} {report['stray_crashes']}"
        )
    return report


def measure(shinpan: str, peer: Json, folder: Path) -> Result:
    fuzz = ["fuzz", "--seed", "1", "--no-save", "--positions", str(peer["positions"])]
    certify = ["certify", *shlex.split(peer.get("certify", ""))]
    reports = [run(shinpan, command, peer, folder) for command in (certify, fuzz)]
    steady = {name: it for name, it in findings_of(reports).items() if name not in peer.get("unsteady", [])}
    return Result(peer, reports[0], steady)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail unless the page is current")
    parser.add_argument("--reports", type=Path, help="keep the JSON reports in this folder, and reuse any that it has")
    arguments = parser.parse_args()
    shinpan = os.environ.get("SHINPAN", "shinpan")
    peers = read_peers()
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda peer: measure(shinpan, peer, arguments.reports or Path(scratch)), peers))
    problems = ["\n  ".join([result.peer["name"], *result.problems()]) for result in results if result.problems()]
    if problems:
        sys.exit("\n".join([f"The verdicts in {PEERS.name} do not fit the findings.", *problems]))
    if not arguments.check:
        PAGE.write_text(page(results), encoding="utf-8")
    # The examples are left out of the check: how deep perft goes, and so which is smallest, depends on the machine.
    elif matrices(results) not in PAGE.read_text(encoding="utf-8"):
        sys.exit(f"{PAGE} is out of date. The results are now:\n{matrices(results)}")
    print(f"{len(results)} implementations give the recorded results.")


if __name__ == "__main__":
    main()
