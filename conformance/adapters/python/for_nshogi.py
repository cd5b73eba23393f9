"""nshogi. It has no test for mate, so a game is mated when it lists no move."""

import nshogi

from request import ONGOING, Reply, Request, game

VARIANTS = ["shogi"]
FEATURES = ["repetition", "perpetual-check"]
READS = WRITES = ["csa"]


def state_of(request: Request) -> nshogi.State:
    state = nshogi.io.sfen.make_state_from_sfen(request.position)
    for move in request.moves:
        state.do_move(nshogi.io.sfen.move_from_sfen(state, move))
    return state


def start(_: Request) -> Reply:
    return {"position": nshogi.io.sfen.make_state_from_sfen("startpos").position.to_sfen()}


def moves(request: Request) -> Reply:
    return {"moves": [nshogi.io.sfen.stringify(move) for move in state_of(request).legal_moves]}


def play(request: Request) -> Reply:
    return {"position": state_of(request).position.to_sfen()}


def outcome(request: Request) -> Reply:
    state = state_of(request)
    if not state.legal_moves:
        return {"result": request.waiter()}
    repetitions: dict[object, Reply] = {
        nshogi.RepetitionStatus.REPETITION: {"result": "draw", "reason": "repetition"},
        nshogi.RepetitionStatus.WIN_REPETITION: {"result": request.mover(), "reason": "perpetual-check"},
        nshogi.RepetitionStatus.LOSS_REPETITION: {"result": request.waiter(), "reason": "perpetual-check"},
    }
    # True asks for the strict form, which is documented to follow the rules. False is a search's shortcut.
    return repetitions.get(state.get_repetition(True), ONGOING)


def declare(request: Request) -> Reply:
    return {"win": state_of(request).can_declare()}


def key(request: Request) -> Reply:
    return {"key": str(state_of(request).hash)}


def mate(request: Request) -> Reply:
    move = nshogi.solver.dfs(state_of(request), request.plies)
    return {"mate": None if move.is_none() else nshogi.io.sfen.stringify(move)}


def read(request: Request) -> Reply:
    state = nshogi.io.csa.make_state_from_csa(request.text)
    return game(state.initial_position.to_sfen(), [nshogi.io.sfen.stringify(move) for move in state.history])


def write(request: Request) -> Reply:
    return {"text": state_of(request).to_csa()}
