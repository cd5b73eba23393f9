"""Run it with: shinpan certify -- python3 adapter.py"""

import json
import sys


def legal_moves(sfen: str, moves: list[str]) -> list[str]:
    """Set up `sfen`, play `moves`, and return every legal move in USI notation."""
    raise NotImplementedError("call your engine here")


for line in sys.stdin:
    request = json.loads(line)
    reply: dict[str, object]
    if request["op"] == "hello":
        reply = {"name": "my-engine", "version": "1.0", "variants": ["shogi"], "ops": ["moves"]}
    else:
        try:
            reply = {"moves": legal_moves(request["position"], request.get("moves", []))}
        except Exception as error:
            reply = {"error": repr(error)}
    print(json.dumps({"id": request["id"], **reply}), flush=True)
