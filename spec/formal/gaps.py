#!/usr/bin/env python3
"""Fails if the specification has a clause or an option that the model neither implements nor declines."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator

from options import SPEC, all_options
from repertoire import DECLINED_CLAUSES, DECLINED_OPTIONS, OPTIONS, OUT_OF_SCOPE
from solver import Model


def all_clauses() -> set[str]:
    chapters = (path.read_text(encoding="utf-8") for path in (SPEC / "clauses").glob("*.md"))
    return {clause for text in chapters for clause in re.findall(r"^`([^`]+)` · ", text, re.M)}


def mismatches(specified: set[str], implemented: set[str], declined: set[str]) -> Iterator[str]:
    for rule in specified - implemented - declined:
        yield f"{rule}: implement it in the model, or decline it in repertoire.py"
    for rule in (implemented | declined) - specified:
        yield f"{rule}: the specification has no such rule"
    for rule in implemented & declined:
        yield f"{rule}: it is both implemented and declined"


def main() -> int:
    clauses, options = all_clauses(), set(all_options())
    faults = [
        *mismatches(clauses, Model.read().clauses(), {*DECLINED_CLAUSES, *OUT_OF_SCOPE}),
        *mismatches(options, OPTIONS, DECLINED_OPTIONS),
    ]
    for clause, option in DECLINED_CLAUSES.items():
        if option not in DECLINED_OPTIONS:
            faults.append(f"{clause}: it is declined, but {option}, which puts it in force, is not")
    for clause, reason in OUT_OF_SCOPE.items():
        print(f"declined {clause}: {reason}")
    for fault in sorted(faults):
        print("FAIL", fault)
    print(f"{len(clauses)} clauses and {len(options)} options checked")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
