"""rsshogi's Python package."""

from rsshogi.core import Board, Move
from rsshogi.types import RepetitionState

from request import ONGOING, Reply, Request

VARIANTS = ["shogi"]
FEATURES = ["repetition", "perpetual-check"]


def board_of(request: Request) -> Board:
    board = Board(request.position)
    for move in request.moves:
        board.push_usi(move)
    return board


def start(_: Request) -> Reply:
    return {"position": Board().to_sfen()}


def moves(request: Request) -> Reply:
    return {"moves": [move.to_usi() for move in board_of(request).legal_moves()]}


def legal(request: Request) -> Reply:
    return {"legal": board_of(request).is_legal_move(Move.from_usi(request.move))}


def play(request: Request) -> Reply:
    return {"position": board_of(request).to_sfen()}


def outcome(request: Request) -> Reply:
    board = board_of(request)
    if board.is_mated():
        return {"result": request.waiter()}
    repetitions: dict[RepetitionState, Reply] = {
        RepetitionState.DRAW: {"result": "draw", "reason": "repetition"},
        RepetitionState.WIN: {"result": request.mover(), "reason": "perpetual-check"},
        RepetitionState.LOSE: {"result": request.waiter(), "reason": "perpetual-check"},
    }
    return repetitions.get(board.repetition_state(), ONGOING)


def declare(request: Request) -> Reply:
    return {"win": board_of(request).can_declare_win()}


def key(request: Request) -> Reply:
    return {"key": str(board_of(request).zobrist_hash())}


def mate(request: Request) -> Reply:
    """It looks one ply ahead, whatever the bound."""
    move = board_of(request).solve_mate_in_one()
    return {"mate": None if move is None else move.to_usi()}
