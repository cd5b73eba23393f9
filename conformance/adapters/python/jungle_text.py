"""Jungle's notation. A square is (file, rank), both from 0 at a1."""

import re

Square = tuple[int, int]
ANIMALS = dict(zip("rcdwptle", ["RAT", "CAT", "DOG", "WOLF", "LEOPARD", "TIGER", "LION", "ELEPHANT"], strict=True))
LETTERS = {animal: letter for letter, animal in ANIMALS.items()}


def read_board(position: str) -> dict[Square, str]:
    rows = re.sub(r"\d", lambda gap: "." * int(gap[0]), position.split()[0]).split("/")
    return {(file, 8 - top): cell for top, row in enumerate(rows) for file, cell in enumerate(row) if cell != "."}


def write_position(letters: dict[Square, str], mover: str) -> str:
    rows = "/".join("".join(letters.get((file, rank), ".") for file in range(7)) for rank in reversed(range(9)))
    return re.sub(r"\.+", lambda gap: str(len(gap[0])), rows) + " " + mover[0]


def letter_of(animal: str, side: str) -> str:
    return LETTERS[animal].upper() if side == "white" else LETTERS[animal]


def side_of(letter: str) -> str:
    return "white" if letter.isupper() else "black"


def read_move(text: str) -> tuple[Square, Square]:
    return (ord(text[0]) - ord("a"), int(text[1]) - 1), (ord(text[2]) - ord("a"), int(text[3]) - 1)


def write_move(*squares: Square) -> str:
    return "".join(f"{'abcdefg'[file]}{rank + 1}" for file, rank in squares)
