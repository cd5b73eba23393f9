#!/usr/bin/env python3
"""The formal model as a subject: answers the engine protocol on standard input and output."""

from __future__ import annotations

import argparse
import json
import sys
from pathlib import Path
from typing import Any

import clingo
from notation import InputError
from options import Fields
from rules import Rules, Unsupported
from solver import HERE, Model
from variant import SHIPPED, load

OPS = ["start", "moves", "legal", "play", "outcome", "declare", "impasse"]
FEATURES = ["no-king", "repetition", "perpetual-check"]


def text_field(request: Fields, name: str) -> str:
    value = request.get(name)
    if not isinstance(value, str):
        raise InputError(f"`{name}` must be a string")
    return value


def answer(request: Fields, variants: dict[str, Rules], ops: list[str]) -> Fields:
    op = text_field(request, "op")
    if op == "hello":
        name, version = "shinpan-formal", f"clingo {clingo.__version__}"
        return {"name": name, "version": version, "variants": list(variants), "ops": ops, "features": FEATURES}
    rules = variants.get(text_field(request, "variant"))
    if rules is None or op not in ops:
        raise Unsupported
    if op == "start":
        return {"position": rules.start()}
    moves = request.get("moves") or []
    if not isinstance(moves, list) or not all(isinstance(move, str) for move in moves):
        raise InputError("`moves` must be a list of strings")
    game = rules.game(text_field(request, "position"), moves)
    if op == "moves":
        return {"moves": sorted(rules.legal_moves(rules.position(game)))}
    if op == "legal":
        move = text_field(request, "move")
        rules.variant.board.move("m", move)  # Text that is no move is an error, not an illegal move.
        return {"legal": move in rules.legal_moves(rules.position(game))}
    if op == "play":
        return {"position": rules.write(game)}
    if op == "notate":
        return {"text": rules.japanese(game, text_field(request, "move"))}
    if op == "outcome":
        result, reason = rules.outcome(game)
        return {"result": result, "reason": reason} if reason else {"result": result}
    if op == "impasse":
        return {"result": rules.impasse(game)}
    claim = rules.declare(game)
    if claim is None:
        raise Unsupported
    return {"win": claim == "win", "draw": claim == "draw"}


def reply(line: bytes, variants: dict[str, Rules], ops: list[str]) -> Fields:
    request: Any = None
    try:
        request = json.loads(line)
        if not isinstance(request, dict):
            raise InputError("a request is a JSON object")
        fields = answer(request, variants, ops)
    except Unsupported:
        fields = {"unsupported": True}
    except (InputError, ValueError) as error:
        fields = {"error": str(error)}
    return {"id": request.get("id") if isinstance(request, dict) else None, **fields}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("-v", "--variant", action="append", default=[], metavar="FILE", help="also play this variant")
    parser.add_argument(
        "--model", type=Path, default=HERE / "model", metavar="DIR", help="run another copy of the model"
    )
    parser.add_argument("--notate", action="store_true", help="also answer `notate`, which slows every case")
    arguments = parser.parse_args()
    ops = [*OPS, "notate"] if arguments.notate else OPS
    try:
        model = Model.read(arguments.model)
        variants = {variant.id: Rules(model, variant) for variant in map(load, [*SHIPPED, *arguments.variant])}
    except InputError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    for line in sys.stdin.buffer:
        if line.strip():
            print(json.dumps(reply(line, variants, ops)), flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
