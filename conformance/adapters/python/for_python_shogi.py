"""python-shogi. It knows a fourth occurrence, but not who is to blame for a perpetual check."""

import shogi

from request import ONGOING, Reply, Request

VARIANTS = ["shogi"]
FEATURES = ["repetition"]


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
