"""python-shogi. It knows a fourth occurrence, but not who is to blame for a perpetual check."""

import shogi
import shogi.CSA
import shogi.KIF

from request import ONGOING, Reply, Request, as_from_a_file, game

VARIANTS = ["shogi"]
FEATURES = ["repetition"]
READS = {"kif": shogi.KIF.Parser, "csa": shogi.CSA.Parser}
WRITES = ["kif"]


def board_of(request: Request) -> shogi.Board:
    board = shogi.Board(request.position)
    for move in request.moves:
        board.push_usi(move)
    return board


def start(_: Request) -> Reply:
    return {"position": shogi.Board().sfen()}


def moves(request: Request) -> Reply:
    return {"moves": [move.usi() for move in board_of(request).legal_moves]}


def legal(request: Request) -> Reply:
    return {"legal": bool(board_of(request).is_legal(shogi.Move.from_usi(request.move)))}


def play(request: Request) -> Reply:
    return {"position": board_of(request).sfen()}


def outcome(request: Request) -> Reply:
    board = board_of(request)
    if board.is_checkmate():
        return {"result": request.waiter(), "reason": "checkmate"}
    if board.is_stalemate():
        return {"result": request.waiter(), "reason": "stalemate"}
    if board.is_fourfold_repetition():
        return {"result": "draw", "reason": "repetition"}
    return ONGOING


def key(request: Request) -> Reply:
    return {"key": str(board_of(request).zobrist_hash())}


def read(request: Request) -> Reply:
    text = as_from_a_file(request.text) if request.format == "csa" else request.text
    summary = READS[request.format].parse_str(text)[0]
    # Its "-" stands for a draw and for an unfinished game alike, so it names no result.
    return game(summary["sfen"], summary["moves"], {"b": "black", "w": "white"}.get(summary["win"]))


def write(request: Request) -> Reply:
    """It ends every record with a resignation, whatever `win` is."""
    summary = {"names": ["Black", "White"], "sfen": request.position, "moves": request.moves, "win": "-"}
    return {"text": shogi.KIF.Exporter.kif(summary)}
