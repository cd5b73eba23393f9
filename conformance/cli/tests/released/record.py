"""Records what a release promises, for `tests/cli/released.rs` to hold later versions to.

Usage: record.py CHECKOUT FOLDER, where CHECKOUT is the released commit, built with `cargo build --release`.
"""

from __future__ import annotations

import json
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from record_api import record_api

MATE = "'R6gk/9/7S1/9/9/9/9/9/K8 b P 1'"
FAULTY = "--builtin pawn-mate-ignores-pins"
NARROW = "-v shogi --case pawn-mate.pin-just-made"
READING = "format: 1\nid: bank\nextends: jungle\nterrain:\n  land-to-water: true\n"
OTHER_READING = "-v jungle --send-as bank --op moves --no-symmetries --clause jungle.bank -- shinpan serve -v bank.yaml"

# Each leaves a file in the release's own hand.
WRITING = [
    f"certify {FAULTY} {NARROW} --report failed.json --write-known-failures known.yaml",
    f"certify {FAULTY} {NARROW} --known-failures known.yaml --report excused.json",
    f"certify --builtin reference {NARROW} --report passed.json",
    "certify --builtin reference -v jungle --topic start --shard 1/2 --report shard-1.json",
    "certify --builtin reference -v jungle --topic start --shard 2/2 --report shard-2.json",
    "certify --builtin reference -v bank.yaml --topic start --report own-variant.json",
    f"certify --report differs.json {OTHER_READING}",
    f"fuzz {FAULTY} --seed 1 --positions 750 --save findings --report fuzzed.json",
    "identify -v jungle --send-as bank --out identified.yaml -- shinpan serve -v bank.yaml",
]

# Their JSON keeps every value.
FIXED = [
    *(f"variants -v {name}" for name in ["bank.yaml", "identified.yaml", "minishogi.yaml", "shogi-professional.yaml"]),
    f"moves {MATE}",
    "moves -v jungle startpos moves a3a4",
    f"explain {MATE} P*1b",
    "explain startpos 7g7f",
    "plc decode H11110100",
    "plc check table.csv -v shogi",
    "plc check --program published",
]

# Their JSON keeps every field and its type.
SHAPED = [
    "variants -v exported/shogi.yaml -v exported/jungle.json",
    "explain drop.two-pawns",
    "perft 2 --divide --threads 1 --hash 0 -v minishogi.yaml",
    f"certify {FAULTY} {NARROW}",
    f"certify {FAULTY} {NARROW} --known-failures known.yaml",
    f"certify --builtin reference {NARROW} --known-failures known.yaml",
    f"certify {FAULTY} --fixtures findings",
    "certify --builtin reference --fixtures findings",
    "certify --builtin reference --fixtures exported/fixtures",
    "certify --builtin plc-corrected --topic start --perft-nodes 0 --map standard.yaml",
    f"certify {OTHER_READING}",
    f"certify --strict {OTHER_READING}",
    "fuzz --builtin reference -v shogi --positions 20 --no-save",
    "identify -v jungle --send-as bank -- shinpan serve -v bank.yaml",
    "referee games.usi",
    "merge shard-1.json shard-2.json",
    "merge shard-1.json",
    "merge fuzzed.json",
    "compare passed.json failed.json",
    "compare failed.json passed.json",
    "adapters",
    "mutants --list pawn-mate-ignores-pins",
    "mutants pawn-mate-ignores-pins --seeds 1 --no-baselines",
]

# They keep their exit code.
PLAIN = [
    "draw startpos --move 7g7f",
    "completions bash",
    "adapters --template python",
    "plc export -v shogi",
    "merge failed.json --format html --report a.xml --report a.md --report a.svg --report a.txt",
    "moves 9/9",
    "certify -- ./no-such-engine",
    "referee no-such-file.kif",
]

GAME = {"variant": "shogi", "position": "8k/9/9/9/9/9/9/9/K8 b - 1", "moves": ["9i9h"]}
REQUESTS: list[dict[str, Any]] = [
    {"op": "start", "variant": "jungle"},
    *({"op": op, **GAME} for op in ["moves", "play", "outcome", "declare", "impasse", "search"]),
    {"op": "legal", "move": "1a1b", **GAME},
    {"op": "perft", "depth": 2, **GAME},
    {"op": "divide", "depth": 2, **GAME},
]


class Release:
    def __init__(self, checkout: Path, folder: Path) -> None:
        self.checkout = checkout
        self.folder = folder

    def run(self, command: str, stdin: str = "") -> subprocess.CompletedProcess[str]:
        words = [str(self.checkout / "target/release/shinpan"), *shlex.split(command)]
        return subprocess.run(words, cwd=self.folder, input=stdin, capture_output=True, text=True)

    def json(self, command: str) -> Any:
        return json.loads(self.run(in_json(command)).stdout)


def in_json(command: str) -> str:
    ours, dashes, subject = command.partition(" -- ")
    return f"{ours} --format json{dashes}{subject}"


def write_files(release: Release, scratch: Path) -> None:
    files = release.folder
    (files / "bank.yaml").write_text(READING)
    (files / "games.usi").write_text("position startpos moves 7g7f 3c3d\nposition startpos moves 7g7e\n")
    (files / "table.csv").write_text(release.run("plc export -v shogi").stdout)
    for folder in ["spec/examples", "conformance/subjects/plc/maps"]:
        shutil.copytree(release.checkout / folder, files, dirs_exist_ok=True)
    for command in WRITING:
        release.run(command)
    (files / "exported/fixtures").mkdir(parents=True)
    for variant, ending in [("shogi", "yaml"), ("jungle", "json")]:
        release.run(f"export --out {scratch} --format {ending} -v {variant}")
        shutil.copy(scratch / f"variants/{variant}.{ending}", files / "exported")
        shutil.copy(scratch / f"fixtures/{variant}/start.{ending}", files / "exported/fixtures")


def runs(release: Release) -> list[dict[str, Any]]:
    recorded: list[dict[str, Any]] = []
    for command in FIXED + SHAPED:
        ran = release.run(in_json(command))
        keeps = "values" if command in FIXED else "fields"
        recorded.append({"command": in_json(command), "exit": ran.returncode, keeps: json.loads(ran.stdout)})
    return recorded + [{"command": command, "exit": release.run(command).returncode} for command in PLAIN]


def protocol(release: Release) -> list[dict[str, Any]]:
    requests = [{"id": number, **request} for number, request in enumerate(REQUESTS)]
    replies = release.run("serve", "\n".join(map(json.dumps, requests))).stdout.splitlines()
    return [{"request": request, "reply": json.loads(reply)} for request, reply in zip(requests, replies)]


def helps(release: Release, command: str = "") -> list[dict[str, str]]:
    text = release.run(f"{command} --help").stdout
    listed = re.search(r"^Commands:\n((?:  .*\n)+)", text, re.MULTILINE)
    names = re.findall(r"^  (\S+)", listed[1], re.MULTILINE) if listed else []
    below = [page for name in names if name != "help" for page in helps(release, f"{command} {name}".strip())]
    return [{"command": command, "help": text}, *below]


def ids(release: Release, scratch: Path) -> list[str]:
    release.run(f"export --out {scratch} --format json")
    files = [json.loads(path.read_text()) for path in scratch.glob("fixtures/*/*.json")]
    schema = json.loads((scratch / "schemas/variant.schema.json").read_text())
    manual = [release.checkout / "README.md", *release.checkout.glob("docs/*.md")]
    named = re.findall(r"(?:conformance|spec)/[\w./-]+\.(?:yaml|json)", " ".join(page.read_text() for page in manual))
    found = {
        "clause": schema["$defs"]["Clause"]["enum"],
        "variant": [variant["id"] for variant in release.json("variants")],
        "adapter": [adapter["name"] for adapter in release.json("adapters")],
        "mutant": [mutant["name"] for mutant in release.json("mutants --list")],
        "topic": [file["topic"] for file in files],
        "case": [case["id"] for file in files for case in file["cases"]],
        "path": named + data_files(release.checkout),
    }
    return [f"{sort} {name}" for sort, names in found.items() for name in sorted(set(names))]


def data_files(checkout: Path) -> list[str]:
    patterns = ["spec/variants/*", "spec/examples/*", "conformance/harness/schema/*", "conformance/fixtures/*.json"]
    patterns += ["conformance/fixtures/written", "conformance/fixtures/generated", "conformance/cli/Cargo.toml"]
    return [path.relative_to(checkout).as_posix() for pattern in patterns for path in checkout.glob(pattern)]


def write_lines(path: Path, records: list[Any]) -> None:
    path.write_text("".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records))


def main() -> None:
    checkout, folder = (Path(argument).resolve() for argument in sys.argv[1:])
    (folder / "files").mkdir(parents=True)
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        write_files(Release(checkout, folder / "files"), scratch / "some")
        release = Release(checkout, Path(shutil.copytree(folder / "files", scratch / "files")))
        write_lines(folder / "runs.jsonl", runs(release))
        write_lines(folder / "protocol.jsonl", protocol(release))
        write_lines(folder / "help.jsonl", helps(release))
        (folder / "ids.txt").write_text("\n".join(ids(release, scratch / "all")) + "\n")
    (folder / "api.rs").write_text(record_api(checkout))


if __name__ == "__main__":
    main()
