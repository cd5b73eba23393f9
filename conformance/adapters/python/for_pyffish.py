"""pyffish, the Python binding of Fairy-Stockfish. It writes chess coordinates, and calls the first player White."""

import re

import pyffish

from request import ONGOING, Reply, Request

VARIANTS = ["shogi", "deer-shogi"]
FEATURES = ["repetition", "perpetual-check"]

# Deer shogi's own pieces in Betza notation: the letter and its moves, then a spare letter for its promoted face.
DEER_PIECES = [
    ("d", "fBbB2", "h", "vRfB"),
    ("y", "WfFsR2", "i", "R"),
    ("v", "FfW", "j", "FfsW"),
    ("t", "F", "m", "vRFsW"),
]
DEER_START = "lnsgkgsnl/1tyvdvyt1/ppppppppp/9/9/9/PPPPPPPPP/1TYVDVYT1/LNSGKGSNL b - 1"
TO_CHESS = str.maketrans("987654321abcdefghi", "abcdefghi987654321")
TO_USI = str.maketrans("abcdefghi987654321", "987654321abcdefghi")


def fen_of(sfen: str) -> str:
    board, turn, hands, *_ = sfen.split()
    held = "".join(letter * int(count or 1) for count, letter in re.findall(r"(\d*)([A-Za-z])", hands))
    return f"{board}[{held or '-'}] {'w' if turn == 'b' else 'b'} 0 1"


def define_deer_shogi() -> None:
    faces = [face for base, steps, up, further in DEER_PIECES for face in (f"{base}:{steps}", f"{up}:{further}")]
    promotions = [f"{base}:g" for base in "plns"] + [f"{base}:{up}" for base, _, up, _ in DEER_PIECES]
    lines = [
        "[deer-shogi:shogi]",
        *(f"{unused} = -" for unused in ["rook", "bishop", "bers", "dragonHorse"]),
        *(f"customPiece{number} = {face}" for number, face in enumerate(faces, 1)),
        f"promotedPieceType = {' '.join(promotions)}",
        f"startFen = {fen_of(DEER_START)}",
    ]
    pyffish.load_variant_config("\n".join(lines))


define_deer_shogi()


def game(request: Request) -> tuple[str, str, list[str]]:
    played = [move.translate(TO_CHESS).replace("*", "@") for move in request.moves]
    return request.variant, fen_of(request.position), played


def start(request: Request) -> Reply:
    return {"position": pyffish.get_fen(request.variant, pyffish.start_fen(request.variant), [], False, True)}


def moves(request: Request) -> Reply:
    return {"moves": [move.translate(TO_USI).replace("@", "*") for move in pyffish.legal_moves(*game(request))]}


def play(request: Request) -> Reply:
    return {"position": pyffish.get_fen(*game(request), False, True)}


def outcome(request: Request) -> Reply:
    if pyffish.legal_moves(*game(request)):
        has_ended, value = pyffish.is_optional_game_end(*game(request))
    else:
        has_ended, value = True, pyffish.game_result(*game(request))
    if not has_ended:
        return ONGOING
    return {"result": "draw" if value == pyffish.VALUE_DRAW else request.mover() if value > 0 else request.waiter()}
