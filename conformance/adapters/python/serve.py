"""Answers the engine protocol for one library: serve.py NAME [FOLDER].

The module for_NAME has VARIANTS, FEATURES, and one function for each op that the library offers. Its LACKS, if it
has one, lists those that the installed release is too old for. With `read` and `write`, READS and WRITES hold the
formats.
"""

import importlib
import importlib.metadata
import json
import sys
from types import ModuleType

from request import Reply, Request

OPS = [
    "start",
    "moves",
    "legal",
    "play",
    "outcome",
    "declare",
    "perft",
    "checks",
    "key",
    "mate",
    "notate",
    "read",
    "write",
]


def hello(name: str, adapter: ModuleType, is_own_copy: bool) -> Reply:
    try:
        version = "(own copy)" if is_own_copy else importlib.metadata.version(name)
    except importlib.metadata.PackageNotFoundError:
        version = "(own copy)"
    ops = [op for op in OPS if hasattr(adapter, op) and op not in getattr(adapter, "LACKS", [])]
    return {
        "name": name,
        "version": version,
        "variants": adapter.VARIANTS,
        "ops": ops,
        "features": adapter.FEATURES,
        "reads": list(getattr(adapter, "READS", [])),
        "writes": list(getattr(adapter, "WRITES", [])),
    }


def main() -> None:
    name, *folders = sys.argv[1:]
    sys.path[1:1] = folders
    # Whatever the library prints must not land among the replies.
    replies, sys.stdout = sys.stdout, sys.stderr
    try:
        adapter = importlib.import_module("for_" + name.replace("-", "_"))
    except ImportError as error:
        sys.exit(f"{sys.executable} cannot import {name}: {error}")
    for line in sys.stdin:
        fields = json.loads(line)
        try:
            if fields["op"] == "hello":
                reply = hello(name, adapter, bool(folders))
            else:
                reply = getattr(adapter, fields["op"])(Request.read(fields))
        except Exception as error:
            reply = {"error": f"{type(error).__name__}: {error}"}
        print(json.dumps({"id": fields["id"], **reply}), file=replies, flush=True)


if __name__ == "__main__":
    main()
