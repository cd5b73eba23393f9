"""Holds `shinpan referee` to an outside corpus of game records, if one lies beside the repository."""

import csv
import json
import os
import subprocess
import sys
from pathlib import Path

CORPUS = Path("../shared/records")


def main() -> None:
    if not CORPUS.is_dir():
        print(f"There is no {CORPUS}, so no outside records were checked.")
        return
    with (CORPUS / "expected.tsv").open(encoding="utf-8") as table:
        _, *rows = csv.reader(table, delimiter="\t")
    wrong = []
    for name, plies, position in rows:
        ran = subprocess.run([os.environ["SHINPAN"], "referee", "--format", "json", CORPUS / name], capture_output=True)
        game = json.loads(ran.stdout)[0]
        found = (game.get("plies"), " ".join((game.get("position") or "").split()[:3]))
        if found != (int(plies), position):
            wrong.append(f"{name}: expected {plies} plies and {position}, but got {game}")
    if wrong or not rows:
        sys.exit("\n".join(wrong) or "expected.tsv has no rows")
    print(f"{len(rows)} records give the expected plies and final position.")


if __name__ == "__main__":
    main()
