//! What is wrong with a move's Japanese notation, if anything is. Only its meaning is judged.

use shinpan_reference::Game;
use shinpan_spec::input::to_half_width;
use shinpan_spec::japanese::{Action, Notated, Spelling};
use shinpan_spec::{Clause, Move};

#[derive(Clone, Debug, PartialEq)]
pub enum Flaw {
    Unreadable(String),
    OtherSidesMark,
    /// It has 同, or lacks it.
    Same(bool),
    Square,
    Piece,
    Action {
        right: Option<Action>,
        given: Option<Action>,
    },
    /// What each says of the origin, and the clause that decides it.
    Hints {
        right: String,
        given: String,
        clause: Clause,
    },
}

/// `None` if the text is right, or if the move has no notation.
pub fn flaw(game: &Game, mv: Move, text: &str) -> Option<Flaw> {
    let (spelling, notation) = (Spelling::new(game.rules().variant()), game.notation(mv)?);
    let given = match spelling.read(to_half_width(text).trim()) {
        Ok((given, "")) => given,
        Ok((_, rest)) => return Some(Flaw::Unreadable(format!("{rest:?} follows the move"))),
        Err(cause) => return Some(Flaw::Unreadable(cause)),
    };
    let right = &notation.notated;
    let hints = |notated: &Notated| {
        let alone = Notated { side: None, to: None, is_same: false, action: None, ..notated.clone() };
        let text = spelling.write(&Notated { from: None, ..alone });
        let origin = if notated.from.is_some() { "its origin" } else { "" };
        format!("{}{origin}", &text[spelling.name(notated.face).len()..])
    };
    let has_rivals = notation.clauses.contains(&Clause::JapaneseRivals);
    Some(match given {
        Notated { side: Some(side), .. } if side != game.position().turn => Flaw::OtherSidesMark,
        Notated { is_same, .. } if is_same != right.is_same => Flaw::Same(is_same),
        Notated { to: Some(to), .. } if to != mv.destination() => Flaw::Square,
        Notated { face, .. } if face != right.face => Flaw::Piece,
        Notated { action, .. } if action != right.action => Flaw::Action { right: right.action, given: action },
        _ if (&given.hints, given.from) != (&right.hints, right.from) => {
            let is_told = has_rivals && matches!(mv, Move::Board { .. });
            let clause = notation.clauses.last().copied().filter(|_| is_told).unwrap_or(Clause::JapaneseRivals);
            Flaw::Hints { right: hints(right), given: hints(&given), clause }
        }
        _ => return None,
    })
}
