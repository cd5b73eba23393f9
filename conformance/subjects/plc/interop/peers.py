"""Checks shinpan's SLMP server and client against pymcprotocol, pymelsec and aslmp.

Usage: peers.py SHINPAN. Every server is started here, on 127.0.0.1, and every client is given that address.
"""

from __future__ import annotations

import json
import re
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import jsonschema
import pymcprotocol  # type: ignore[import-untyped]
import pymelsec  # type: ignore[import-untyped]
import yaml

HOST = "127.0.0.1"
CRATE = Path(__file__).resolve().parent.parent
SECONDS = 55
ASLMP = [sys.executable, "-m", "aslmp"]

# Gote is mated by a dropped gold, after a promotion and three captures.
MATE = "7g7f 6a7b 8h3c+ 4a4b 3c4b 5a6a G*5b".split()
KING_TAKEN = "7g7f 3c3d 8h2b+ 5a4b 2b3a 9c9d 3a4b".split()


def expect(what: str, actual: object, expected: object) -> None:
    if actual != expected:
        sys.exit(f"FAILED {what}: expected {expected!r}, got {actual!r}")
    print(f"ok {what}", flush=True)


def run(*command: str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


@contextmanager
def serving(*command: str) -> Iterator[int]:
    """Runs a server, and yields the first loopback port that it prints."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            found = (re.search(re.escape(HOST) + r":(\d+)", line) for line in server.stdout or [])
            port = next((int(match[1]) for match in found if match), None)
            if port is None:
                sys.exit(f"FAILED: {' '.join(command)} printed no address")
            yield port
        finally:
            server.kill()


def connect(port: int, frame: Any = pymcprotocol.Type3E, series: str = "iQ-R") -> Any:
    client = frame(plctype=series)
    client.setaccessopt(timer_sec=20)
    client.connect(HOST, port)
    return closing(client)


def square(name: str) -> int:
    return 9 * "abcdefghi".index(name[1]) + 10 - int(name[0])


def play(client: Any, moves: list[str]) -> None:
    def press(number: int) -> None:
        client.batchwrite_wordunits("D100", [number])
        while client.batchread_wordunits("D100", 1) != [0]:
            pass

    for move in moves:
        press(82 + "RBGSNLP".index(move[0]) if move[1] == "*" else square(move[:2]))
        if client.batchread_wordunits(f"D{6000 + square(move[2:4])}", 1) != [1]:
            sys.exit(f"FAILED: the PLC does not offer {move}")
        press(square(move[2:4]))
        if client.batchread_wordunits("D132", 1) == [1]:
            press(91 if move.endswith("+") else 92)


def others_play_on_our_server(shinpan: str) -> None:
    for program, moves, frame, series, last_piece in [
        ("full", MATE, pymcprotocol.Type3E, "iQ-R", 0x01),
        ("published", KING_TAKEN, pymcprotocol.Type4E, "Q", 0x0B),
    ]:
        with serving(shinpan, "plc", "serve", "--listen", f"{HOST}:0", "--program", program) as port:
            with connect(port, frame, series) as player, pymelsec.Type4E(HOST, port, series) as watcher:

                def read(register: int) -> object:
                    return watcher.batch_read(f"D{register}", 1, "H")[0].value

                play(player, moves[:-1])
                expect(f"pymelsec sees no winner yet on {program}", read(131), 0)
                play(player, moves[-1:])
                seen = [read(131), read(5000 + square(moves[-1][2:4]))]
                expect(f"pymcprotocol wins on {program}, and pymelsec sees it", seen, [1, last_piece])
                other_commands(player, f"{frame.__name__} {series}")
            words = run(*ASLMP, "read", HOST, "D131", "--port", str(port), "--profile", "melsec:iq-r", "--as", "u16")
            expect("aslmp reads the winner", words.split()[-1], "1")


def other_commands(client: Any, label: str) -> None:
    client.randomwrite(["D1"], [-2], ["D2"], [0x12345678])
    client.batchwrite_bitunits("M1", [1, 0, 1])
    client.randomwrite_bitunits(["M0", "M1"], [1, 0])
    expect(
        f"random access, bits, model and echo in {label}",
        [
            client.randomread(["D1", "D2", "M0"], ["D7104"]),
            client.batchread_bitunits("M0", 5),
            client.read_cputype(),
            client.echo_test("shinpan"),
        ],
        [([-2, 0x5678, 0b1001], [0x11101010]), [1, 0, 0, 1, 0], ("R04CPU", "4800"), (7, "shinpan")],
    )


def our_client_uses_their_simulator(shinpan: str) -> None:
    """The simulator runs no program, so nothing would answer a handshake."""
    text = (CRATE / "maps/standard.yaml").read_text(encoding="utf-8").replace("handshake: true", "handshake: false")
    simulator = [*ASLMP, "serve", "--host", HOST, "--target", "r04cpu", "--healthy"]
    with tempfile.TemporaryDirectory() as folder, serving(*simulator) as port:
        map_file = Path(folder, "map.yaml")
        map_file.write_text(text, encoding="utf-8")
        target = ["--slmp", f"{HOST}:{port}", "--map", str(map_file)]

        run(shinpan, "plc", "load", "k8/9/9/9/4+N4/9/9/9/8K w 2Pr 1", *target)
        with connect(port) as client:
            words = [word for first in range(0, 8100, 900) for word in client.batchread_wordunits(f"D{first}", 900)]
            written = {register: word for register, word in enumerate(words) if word}
            expected = {130: 1, 206: 2, 210: 1, 5001: 0x2000, 5041: 0x05, 5081: 0x20}
            expect("shinpan writes a position to aslmp's simulator, and nothing else", written, expected)
            client.randomwrite(["D5002", "D120", "D6011"], [0x0C00, 0x0C00, 1], [], [])

        shown = json.loads(run(shinpan, "plc", "show", "--format", "json", *target))
        seen = [shown["position"], shown["selected"], shown["reachable"]]
        expect("shinpan reads what pymcprotocol wrote there", seen, ["kp7/9/9/9/4+N4/9/9/9/8K w 2Pr 1", "p", ["8b"]])


def maps_fit_their_schema() -> None:
    schema = json.loads((CRATE / "schema/register-map.schema.json").read_text(encoding="utf-8"))
    validator = jsonschema.Draft202012Validator(schema)
    for name in ["standard", "article", "kifu-order"]:
        fields = yaml.safe_load((CRATE / f"maps/{name}.yaml").read_text(encoding="utf-8"))
        expect(f"{name}.yaml fits the schema", [error.message for error in validator.iter_errors(fields)], [])


def main() -> None:
    (shinpan,) = sys.argv[1:]
    # Leaving by an exception is what stops the servers.
    for number in (signal.SIGALRM, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda *_: sys.exit("FAILED: stopped, or out of time"))
    signal.alarm(SECONDS)
    maps_fit_their_schema()
    others_play_on_our_server(shinpan)
    our_client_uses_their_simulator(shinpan)


if __name__ == "__main__":
    main()
