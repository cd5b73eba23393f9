//! Shrinking two positions that share a key.

use shinpan_reference::Game;
use shinpan_spec::{Position, Side};

use super::trial::Trial;
use crate::judge::{Grade, Hearing};

/// The twin of a trial about two positions with one key.
pub fn colliding_twin(trial: &Trial) -> Option<&Game> {
    trial.mismatch.twin.as_ref().filter(|twin| !twin.position().same_as(trial.game.position()))
}

/// The pair with as little as it needs of what the two have in common. It keeps its kings, and a piece of each side.
pub fn smallest_collision(hearing: &mut Hearing, trial: &Trial, twin: &Game) -> Trial {
    let (rules, mut pair) = (trial.game.rules(), [trial.game.position().clone(), twin.position().clone()]);
    let mut take_out = |pair: &mut [Position; 2], remove: &dyn Fn(&mut Position)| {
        let mut smaller = pair.clone();
        smaller.iter_mut().for_each(remove);
        if hearing.keys().collide(smaller.clone()) == Some(true) {
            *pair = smaller;
        }
    };
    for (square, piece) in trial.game.position().pieces() {
        if twin.position().at(square) == Some(piece) && rules.king(twin.position(), piece.side) != Some(square) {
            take_out(&mut pair, &|position| _ = position.set(square, None));
        }
    }
    for side in Side::BOTH {
        for (kind, _) in
            trial.game.position().hand(side).filter(|&(kind, count)| twin.position().in_hand(side, kind) == count)
        {
            take_out(&mut pair, &|position| position.set_in_hand(side, kind, 0));
        }
    }
    let [Ok(game), Ok(twin)] = pair.map(|position| Game::new(rules, position)) else { return trial.clone() };
    match hearing.put_keys(&game, &twin) {
        Some(Grade::Wrong(mismatch)) => Trial { game, mismatch: *mismatch, ..trial.clone() },
        _ => trial.clone(),
    }
}
