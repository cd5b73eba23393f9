"""What an adapter is asked, and words for its replies."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

Reply = dict[str, object]
ONGOING: Reply = {"result": "ongoing"}


@dataclass
class Request:
    variant: str
    position: str
    moves: list[str]
    move: str
    depth: int
    plies: int

    @staticmethod
    def read(fields: dict[str, Any]) -> Request:
        get = fields.get
        return Request(
            fields["variant"], get("position", ""), get("moves", []), get("move", ""), get("depth", 0), get("plies", 0)
        )

    def mover(self) -> str:
        """The side to move once the moves are played."""
        black_is_first = self.position.split()[1] == "b"
        return "black" if black_is_first == (len(self.moves) % 2 == 0) else "white"

    def waiter(self) -> str:
        return "white" if self.mover() == "black" else "black"
