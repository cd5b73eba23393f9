//! Playing on from a position, with a taste for moves that change something.

use std::collections::HashMap;

use fastrand::Rng;
use shinpan_reference::Game;
use shinpan_spec::{Move, Piece, Position};

use super::draft::Draft;
use crate::engaged::moved_piece;
use crate::oracle::Oracle;

/// Plays up to so many moves, and stops at the end of the game.
pub fn play_on(oracle: &Oracle, rng: &mut Rng, mut game: Game, plies: usize) -> Game {
    for _ in 0..plies {
        let position = game.position();
        let moves = if game.ending().is_none() { oracle.legal_moves(position) } else { Vec::new() };
        let (drops, mut candidates): (Vec<Move>, Vec<Move>) =
            moves.into_iter().partition(|mv| matches!(mv, Move::Drop { .. }));
        candidates = rng.choose_multiple(candidates, 10);
        candidates.extend(rng.choose_multiple(drops, 3));
        let best = candidates.into_iter().map(|mv| (interest(oracle, position, mv) + rng.u32(..6), mv)).max();
        if best.is_none_or(|(_, mv)| game.play(mv).is_err()) {
            break;
        }
    }
    game
}

fn interest(oracle: &Oracle, position: &Position, mv: Move) -> u32 {
    let (variant, to, opponent) = (oracle.variant(), mv.destination(), position.turn.opponent());
    let ends_the_game =
        variant.terrain().den(opponent) == Some(to) || oracle.rules.king(position, opponent) == Some(to);
    let gives_check =
        variant.has_check() && !oracle.rules.checkers(&oracle.rules.force(position, mv), opponent).is_empty();
    let changes_face = !matches!(mv, Move::Board { promote: false, .. });
    4 * u32::from(ends_the_game)
        + 3 * u32::from(position.at(to).is_some())
        + 2 * u32::from(gives_check)
        + 2 * u32::from(changes_face)
}

/// The start, or a game from it.
pub fn opening(draft: &mut Draft) -> Option<Game> {
    draft.position = draft.rules().start();
    let (game, plies) = (draft.finish()?, [0, 2, 8, 20, 50][draft.rng.usize(..5)]);
    Some(play_on(draft.oracle, draft.rng, game, plies))
}

/// A few moves in a random position, so that captures, promotions and drops are played.
pub fn skirmish(draft: &mut Draft) -> Option<Game> {
    let game = super::material::scattered(draft)?;
    let plies = draft.rng.usize(1..=6);
    Some(play_on(draft.oracle, draft.rng, game, plies))
}

/// Games from the start, one move at a time, that head for the faces and moves least seen so far.
#[derive(Default)]
pub struct Steering {
    game: Option<Game>,
    /// For how many moves each face has been on the board.
    seen: HashMap<Piece, u32>,
}

const LONGEST_STEERED_GAME: usize = 140;

impl Steering {
    pub fn abandon(&mut self) {
        self.game = None;
    }

    pub fn next_game(&mut self, oracle: &Oracle, rng: &mut Rng) -> Option<Game> {
        let goes_on = |game: &Game| game.ending().is_none() && game.moves().len() < LONGEST_STEERED_GAME + 20;
        let game = match self.game.take().filter(goes_on) {
            Some(mut game) => {
                let scored = oracle
                    .legal_moves(game.position())
                    .into_iter()
                    .map(|mv| (self.appeal(oracle, &game, mv) * (0.2 + rng.f32()), mv));
                let (_, mv) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
                game.play(mv).ok()?;
                game
            }
            None => Game::new(&oracle.rules, oracle.rules.start()).ok()?,
        };
        game.position()
            .pieces()
            .filter(|(_, piece)| piece.promoted)
            .for_each(|(_, piece)| *self.seen.entry(piece).or_default() += 1);
        self.game = Some(game.clone());
        Some(game)
    }

    fn appeal(&self, oracle: &Oracle, game: &Game, mv: Move) -> f32 {
        let position = game.position();
        let rarity = |piece: Piece| {
            40.0 / (8.0 + self.seen.get(&Piece { promoted: true, ..piece }).copied().unwrap_or(0) as f32)
        };
        let can_promote = |piece: Piece| {
            !piece.promoted && oracle.variant().piece(piece.kind).is_some_and(|kind| kind.promoted.is_some())
        };
        let (Move::Board { from, to, promote }, Some(piece)) = (mv, moved_piece(position, mv)) else { return 1.0 };
        let is_late = game.moves().len() > LONGEST_STEERED_GAME / 2;
        let advances = position.board().displacement(piece.side, from, to).0 > 0;
        match position.at(to) {
            Some(_) if oracle.rules.king(position, piece.side.opponent()) == Some(to) => {
                if is_late {
                    50.0
                } else {
                    0.0
                }
            }
            // A rare piece is left alive, so that its moves can be asked for.
            Some(target) if rarity(target) > 2.0 && (target.promoted || can_promote(target)) && !promote => 0.3,
            _ if promote => 1.0 + 3.0 * rarity(piece),
            Some(_) => 1.6,
            None if advances && can_promote(piece) => 1.0 + rarity(piece),
            None if piece.promoted => 0.8 + rarity(piece),
            None => 0.8 + 0.3 * f32::from(advances),
        }
    }
}
