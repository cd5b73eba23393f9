"""cshogi.

`is_draw` speaks at the second occurrence, as its README says, and leaves the count to the caller. So `outcome` does as
the library's own referee in cli.py: it counts `zobrist_hash` to four, and only then asks who is to blame.
"""

import cshogi
import cshogi.KI2

import cshogi_records
from request import ONGOING, Reply, Request

VARIANTS = ["shogi"]
FEATURES = ["repetition", "perpetual-check"]
LACKS = [] if hasattr(cshogi.Board, "check_moves") else ["checks"]
READS, WRITES = cshogi_records.READS, cshogi_records.WRITES


def board_of(request: Request) -> cshogi.Board:
    board = cshogi.Board(request.position)
    for move in request.moves:
        if not board.push_usi(move):
            raise ValueError(f"push_usi refused {move}")
    return board


def occurrences(request: Request) -> int:
    board = cshogi.Board(request.position)
    keys = [board.zobrist_hash()]
    for move in request.moves:
        board.push_usi(move)
        keys.append(board.zobrist_hash())
    return keys.count(keys[-1])


def leaves(board: cshogi.Board, depth: int) -> int:
    if depth <= 1:
        return len(board.legal_moves) if depth else 1
    total = 0
    for move in board.legal_moves:
        board.push(move)
        total += leaves(board, depth - 1)
        board.pop()
    return total


def start(_: Request) -> Reply:
    return {"position": cshogi.Board().sfen()}


def moves(request: Request) -> Reply:
    return {"moves": [cshogi.move_to_usi(move) for move in board_of(request).legal_moves]}


def legal(request: Request) -> Reply:
    board = board_of(request)
    return {"legal": board.is_legal(board.move_from_usi(request.move))}


def play(request: Request) -> Reply:
    return {"position": board_of(request).sfen()}


def outcome(request: Request) -> Reply:
    board = board_of(request)
    if board.is_game_over():
        return {"result": request.waiter()}
    if occurrences(request) < 4:
        return ONGOING
    perpetual_checks: dict[int, Reply] = {
        cshogi.REPETITION_WIN: {"result": request.mover(), "reason": "perpetual-check"},
        cshogi.REPETITION_LOSE: {"result": request.waiter(), "reason": "perpetual-check"},
    }
    return perpetual_checks.get(board.is_draw(), {"result": "draw", "reason": "repetition"})


def declare(request: Request) -> Reply:
    return {"win": board_of(request).is_nyugyoku()}


def perft(request: Request) -> Reply:
    return {"nodes": leaves(board_of(request), request.depth)}


def checks(request: Request) -> Reply:
    return {"moves": [cshogi.move_to_usi(move) for move in board_of(request).check_moves]}


def key(request: Request) -> Reply:
    return {"key": str(board_of(request).zobrist_hash())}


def mate(request: Request) -> Reply:
    board = board_of(request)
    if request.plies >= 3:
        # It takes only an odd number, and a mate has an odd number of plies.
        move = board.mate_move(request.plies if request.plies % 2 else request.plies - 1)
    elif board.is_check():
        # The one-ply solver asserts that the attacker is not in check, and the library's own searches keep to that.
        move = None
    else:
        move = board.mate_move_in_1ply()
    return {"mate": cshogi.move_to_usi(move) if move else None}


def notate(request: Request) -> Reply:
    board = board_of(request)
    return {"text": cshogi.KI2.move_to_ki2(board.move_from_usi(request.move), board)}


def read(request: Request) -> Reply:
    return READS[request.format](request.text)


def write(request: Request) -> Reply:
    return {"text": cshogi_records.written(request.format, cshogi.Board(request.position), board_of(request).history)}
