//! Games for records to be written of: from the start, from a handicap or from a diagram, and at each kind of end.

use shinpan_records::handicaps::{HANDICAPS, Handicap};
use shinpan_reference::Game;
use shinpan_spec::{Move, Side};

use super::draft::Draft;
use super::styles::{Finish, Setting};
use super::{kings, material, playout};

/// Plays about so many moves from the draft's position, and stops with `side` to move in a game that goes on.
fn played(draft: &mut Draft, plies: usize, side: Side) -> Option<Game> {
    let first = draft.finish()?;
    let is_one_short = (first.position().turn == side) != plies.is_multiple_of(2);
    let game = playout::play_on(draft.oracle, draft.rng, first, plies + usize::from(is_one_short));
    (game.ending().is_none() && game.position().turn == side).then_some(game)
}

/// From the start, up to the draft's mover's turn.
pub fn from_the_start(draft: &mut Draft, plies: usize) -> Option<Game> {
    let side = draft.mover();
    draft.position = draft.rules().start();
    played(draft, plies, side)
}

/// With no move if White is to move at the end, and otherwise with a few.
pub fn from_a_handicap(draft: &mut Draft, handicap: &Handicap) -> Option<Game> {
    let side = draft.mover();
    draft.position = handicap.position(draft.variant())?;
    played(draft, if side == Side::White { 0 } else { 5 }, side)
}

/// Gives the draft its kings and some more pieces, and plays up to two moves.
pub fn from_a_diagram(draft: &mut Draft, pieces: usize) -> Option<Game> {
    draft.complete_kings();
    draft.scatter(pieces, None);
    let (side, plies) = (draft.mover(), 2 * draft.rng.usize(..2));
    played(draft, plies, side)
}

fn hold_the_rest(draft: &mut Draft, side: Side) {
    draft.variant().common_kinds().iter().for_each(|&kind| draft.hold(side, kind, u32::MAX));
}

/// A game from the start in which each side steps out and back three times.
fn repeated(draft: &mut Draft) -> Option<Game> {
    let game = from_the_start(draft, 2)?;
    let mut step = |game: &Game| {
        let mv = draft.rng.choice(draft.oracle.legal_moves(game.position()))?;
        if let Move::Board { from, to, promote: false } = mv {
            Some((mv, Move::Board { from: to, to: from, promote: false }))
        } else {
            None
        }
    };
    let (out, back) = step(&game)?;
    let (reply, home) = step(&game.extended(out)?)?;
    Game::replay(game.rules(), game.first(), &[game.moves(), &[out, reply, back, home].repeat(3)].concat())
}

fn finished(draft: &mut Draft, finish: Finish) -> Option<Game> {
    let game = match finish {
        Finish::GoingOn => from_the_start(draft, 2),
        Finish::Unbegun => Game::new(draft.rules(), draft.rules().start()).ok(),
        Finish::Mated => kings::played_into(draft),
        Finish::Repeated => repeated(draft),
        Finish::Entered | Finish::Even => {
            draft.position = material::declaration(draft)?.position().clone();
            hold_the_rest(draft, draft.waiter());
            draft.finish()
        }
    };
    game.filter(|game| finish.is_true_of(game))
}

/// One try at a game in which a style can show.
pub fn game_in(draft: &mut Draft, setting: Setting) -> Option<Game> {
    match setting {
        Setting::Opening => from_the_start(draft, 4),
        Setting::Middlegame => from_the_start(draft, 80),
        Setting::Handicap | Setting::OtherHandicap => {
            let is_settled = |it: &Handicap| it.preset.is_some() && !it.is_disputed();
            let fitting: Vec<_> =
                HANDICAPS.iter().filter(|it| is_settled(it) == (setting == Setting::Handicap)).collect();
            let handicap = draft.rng.choice(fitting)?;
            from_a_handicap(draft, handicap)
        }
        Setting::Diagram => {
            if draft.chance(20) {
                draft.position.turn = draft.waiter();
            }
            for side in Side::BOTH {
                let kinds = draft.rng.usize(..4);
                draft.hold_any(side, kinds);
            }
            from_a_diagram(draft, 12)
        }
        Setting::Problem => {
            draft.complete_kings();
            draft.scatter(6, None);
            draft.hold_any(Side::Black, 1);
            hold_the_rest(draft, Side::White);
            from_a_diagram(draft, 0)
        }
        Setting::End(finish) => finished(draft, finish),
    }
}

/// A game in any setting, for the fuzzer.
pub fn any(draft: &mut Draft) -> Option<Game> {
    use Setting::*;
    // The usual board is a special case in every format, with no moves and with White to move.
    if draft.chance(10) {
        draft.position = draft.rules().start();
        draft.position.turn = draft.any_side();
        return draft.finish();
    }
    let ends = [Finish::Repeated, Finish::Entered, Finish::Even].map(End);
    let setting =
        draft.rng.choice([[Opening, Middlegame, Handicap], [OtherHandicap, Diagram, Problem], ends].concat())?;
    game_in(draft, setting)
}
