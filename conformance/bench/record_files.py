"""Files of random games for the referee to be timed on."""

from __future__ import annotations

import json
import random
import subprocess
import tempfile
from functools import cache
from pathlib import Path
from typing import Any

# Each format that the release reads too, with what parts two games.
FORMATS = {"kif": "", "ki2": "", "csa": "/\n", "usi": "\n"}
DIFFERENT_GAMES = 100
PLIES = 120
FOLDER = tempfile.TemporaryDirectory()


@cache
def records(shinpan: Path) -> dict[str, list[str]]:
    dice = random.Random(1)
    written: dict[str, list[str]] = {name: [] for name in FORMATS}
    with subprocess.Popen([shinpan, "serve"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as server:

        def ask(op: str, **fields: object) -> Any:
            assert server.stdin and server.stdout
            print(json.dumps({"id": 0, "op": op, "variant": "shogi", **fields}), file=server.stdin, flush=True)
            return json.loads(server.stdout.readline())

        start = ask("start")["position"]
        for _ in range(DIFFERENT_GAMES):
            moves: list[str] = []
            while len(moves) < PLIES and ask("outcome", position=start, moves=moves)["result"] == "ongoing":
                moves.append(dice.choice(sorted(ask("moves", position=start, moves=moves)["moves"])))
            for name, texts in written.items():
                texts.append(ask("write", position=start, moves=moves, format=name)["text"])
    return written


@cache
def record_file(shinpan: Path, name: str, games: int) -> Path:
    path, texts = Path(FOLDER.name) / f"{games}.{name}", records(shinpan)[name]
    with path.open("w", encoding="utf-8") as file:
        file.writelines(texts[number % len(texts)] + FORMATS[name] for number in range(games))
    return path
