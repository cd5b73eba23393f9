//! A kind of move, and setting a board up for one.

use shinpan_reference::Game;
use shinpan_spec::{Move, Piece, Square};

use crate::generate::draft::Draft;
use crate::generate::sweep::atlas::Atlas;

const REPLIES_TRIED: usize = 30;

#[derive(Clone, Copy)]
pub enum Deed {
    Move { piece: Piece, promote: bool, victim: Option<Piece> },
    Drop(Piece),
}

impl Deed {
    /// All that a face can do.
    pub fn all(atlas: &Atlas, piece: Piece) -> Vec<Deed> {
        let mut deeds = Vec::new();
        for promote in [false, true].into_iter().filter(|&promote| !promote || atlas.can_promote(piece)) {
            let victims = [None].into_iter().chain(atlas.men(piece.side.opponent()).map(Some));
            deeds.extend(victims.map(|victim| Deed::Move { piece, promote, victim }));
        }
        deeds.extend(atlas.droppable(piece.side).filter(|&it| it == piece).map(Deed::Drop));
        deeds
    }

    /// The face that ends up on the board.
    pub fn landed(self) -> Piece {
        match self {
            Deed::Move { piece, promote, .. } => Piece { promoted: piece.promoted || promote, ..piece },
            Deed::Drop(piece) => piece,
        }
    }

    pub fn victim(self) -> Option<Piece> {
        match self {
            Deed::Move { victim, .. } => victim,
            Deed::Drop(_) => None,
        }
    }

    /// Places its pieces anywhere.
    pub fn set_up(self, atlas: &Atlas, draft: &mut Draft) -> Option<Move> {
        match self {
            Deed::Drop(piece) => {
                draft.hold(piece.side, piece.kind, 1);
                Some(Move::Drop { kind: piece.kind, to: *draft.rng.choice(atlas.stands(piece))? })
            }
            Deed::Move { piece, promote, victim } => {
                let from = *draft.rng.choice(atlas.stands(piece))?;
                let to = *draft.rng.choice(atlas.reach(piece, from))?;
                let touches_the_zone = [from, to].iter().any(|&end| draft.rules().in_zone(piece.side, end));
                if (promote && !touches_the_zone) || !atlas.can_stand(self.landed(), to) {
                    return None;
                }
                draft.put(from, piece)?;
                if let Some(victim) = victim {
                    draft.put(to, victim)?;
                }
                Some(Move::Board { from, to, promote })
            }
        }
    }
}

pub fn origin(mv: Move) -> Option<Square> {
    match mv {
        Move::Board { from, .. } => Some(from),
        Move::Drop { .. } => None,
    }
}

/// Completes the draft and plays the move, after which the game must go on.
pub fn played(draft: &mut Draft, mv: Move) -> Option<Game> {
    draft.complete_kings();
    let mut game = draft.finish()?;
    game.play(mv).ok()?;
    game.ending().is_none().then_some(game)
}

/// Plays on by a move that takes nothing, and that gives check or does not. The game must still go on.
pub fn with_a_reply(draft: &mut Draft, game: &Game, gives_check: bool) -> Option<Game> {
    let (rules, position) = (draft.rules(), game.position());
    let replies = draft.oracle.legal_moves(position);
    let fits = |&&mv: &&Move| {
        position.at(mv.destination()).is_none() && rules.in_check(&rules.force(position, mv)) == gives_check
    };
    let reply = (0..REPLIES_TRIED).find_map(|_| draft.rng.choice(&replies).filter(fits))?;
    game.extended(*reply).filter(|game| game.ending().is_none())
}
