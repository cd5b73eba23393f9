"""nshogi. It has no test for the end of a game, so `outcome` is not offered."""

import nshogi

from request import Reply, Request

VARIANTS = ["shogi"]
FEATURES: list[str] = []


def state_of(request: Request) -> nshogi.State:
    state = nshogi.io.sfen.make_state_from_sfen(request.position)
    for move in request.moves:
        state.do_move(nshogi.io.sfen.move_from_sfen(state, move))
    return state


def moves(request: Request) -> Reply:
    return {"moves": [nshogi.io.sfen.stringify(move) for move in state_of(request).legal_moves]}


def play(request: Request) -> Reply:
    return {"position": state_of(request).position.to_sfen()}


def declare(request: Request) -> Reply:
    return {"win": state_of(request).can_declare()}
