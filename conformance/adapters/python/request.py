"""What an adapter is asked, and words for its replies."""

from __future__ import annotations

import io
from dataclasses import dataclass
from typing import Any

Reply = dict[str, object]
ONGOING: Reply = {"result": "ongoing"}


def game(position: str, moves: list[str], result: str | None = None) -> Reply:
    """The reply to `read`. It has a result only if the library named one."""
    return {"position": position, "moves": moves, **({"result": result} if result else {})}


def as_from_a_file(text: str) -> str:
    """What a parser gets from its own `parse_file`, where Python's text mode has turned CR LF into LF."""
    return io.StringIO(text, newline=None).read()


@dataclass
class Request:
    variant: str
    position: str
    moves: list[str]
    move: str
    depth: int
    plies: int
    format: str
    text: str

    @staticmethod
    def read(fields: dict[str, Any]) -> Request:
        get = fields.get
        return Request(
            variant=fields["variant"],
            position=get("position", ""),
            moves=get("moves", []),
            move=get("move", ""),
            depth=get("depth", 0),
            plies=get("plies", 0),
            format=get("format", ""),
            text=get("text", ""),
        )

    def mover(self) -> str:
        """The side to move once the moves are played."""
        black_is_first = self.position.split()[1] == "b"
        return "black" if black_is_first == (len(self.moves) % 2 == 0) else "white"

    def waiter(self) -> str:
        return "white" if self.mover() == "black" else "black"
