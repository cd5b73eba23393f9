//! Where right answers come from: the reference, sped up by the fast generator where that is allowed.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use shinpan_fast::{Generator, Unsupported};
use shinpan_reference::{Game, Rules};
use shinpan_spec::{Move, Position, Variant};
use shinpan_subject::{Claim, Outcome, Question, Reply};

use crate::records::{Meaning, written};
use crate::terms::{claim, impasse, outcome};

/// The deepest perft that is attempted.
pub const MAX_DEPTH: u32 = 64;

/// One variant's right answers.
pub struct Oracle {
    pub rules: Rules,
    /// `None` if it is not to be used.
    fast: Option<OnceLock<Result<Generator, Unsupported>>>,
    /// The variant under the sets of readings that have been asked for.
    dialects: Mutex<HashMap<Vec<usize>, Option<Arc<Oracle>>>>,
}

impl Oracle {
    pub fn new(variant: Variant) -> Oracle {
        Oracle { rules: Rules::new(variant), fast: Some(OnceLock::new()), dialects: Mutex::default() }
    }

    /// An oracle that never uses the fast generator, which is what checking that generator takes.
    pub fn reference_only(variant: Variant) -> Oracle {
        Oracle { fast: None, ..Oracle::new(variant) }
    }

    pub fn variant(&self) -> &Variant {
        self.rules.variant()
    }

    fn generator(&self) -> Option<&Result<Generator, Unsupported>> {
        Some(self.fast.as_ref()?.get_or_init(|| Generator::new(self.variant())))
    }

    fn fast(&self) -> Option<&Generator> {
        self.generator()?.as_ref().ok()
    }

    /// Why the fast generator has declined the variant and left it to the reference, if it has.
    pub fn fallback(&self) -> Option<&Unsupported> {
        self.generator()?.as_ref().err()
    }

    /// The legal moves of a sound position, sorted so that a seed gives the same run with either generator.
    pub fn legal_moves(&self, position: &Position) -> Vec<Move> {
        let mut moves = self.unsorted_legal_moves(position);
        Move::sort(&mut moves);
        moves
    }

    /// The same in an order that depends on the generator.
    pub fn unsorted_legal_moves(&self, position: &Position) -> Vec<Move> {
        self.fast().map_or_else(|| self.rules.legal_moves(position), |fast| fast.legal_moves(position))
    }

    /// Those of them that give check.
    pub fn checks(&self, position: &Position) -> Vec<Move> {
        let gives_check = self.rules.gives_check_in(position);
        self.legal_moves(position).into_iter().filter(|&mv| gives_check(mv)).collect()
    }

    pub fn perft(&self, position: &Position, depth: u32) -> u64 {
        let nodes =
            self.fast().map_or_else(|| self.rules.perft(position, depth as u8), |fast| fast.perft(position, depth));
        u64::try_from(nodes).unwrap_or(u64::MAX)
    }

    /// The variant under some of its readings, given by their places in its list, unless they make no valid variant.
    pub fn under_readings(&self, chosen: &[usize]) -> Option<Arc<Oracle>> {
        let mut dialects = self.dialects.lock().unwrap_or_else(PoisonError::into_inner);
        let dialect = dialects.entry(chosen.to_vec()).or_insert_with(|| {
            let mut readings = self.variant().readings().enumerate().filter(|(index, _)| chosen.contains(index));
            let variant =
                readings.try_fold(self.variant().clone(), |variant, (_, (_, reading))| variant.with(&reading.set));
            Some(Arc::new(Oracle::new(variant.ok()?)))
        });
        dialect.clone()
    }

    /// The right reply. `search` and `mate` have many, and get the list of those that are moves.
    #[deny(clippy::wildcard_enum_match_arm)]
    pub fn answer(&self, game: &Game, question: &Question) -> Reply {
        let (position, board) = (game.position(), self.variant().board());
        let names = |moves: Vec<Move>| moves.into_iter().map(|mv| board.write_move(mv));
        match question {
            Question::Start => Reply::Position(self.rules.start().to_string()),
            Question::Play => Reply::Position(position.to_string()),
            Question::Legal(text) => {
                Reply::Legal(board.read_move(text).is_ok_and(|mv| self.rules.forbidding(position, mv).is_empty()))
            }
            Question::Outcome => Reply::Outcome(outcome(game.ending())),
            Question::Declare => Reply::Claim(claim(&self.rules, position).unwrap_or(Claim::Loss)),
            Question::Impasse => Reply::Outcome(Outcome::new(impasse(&self.rules, position))),
            Question::Perft(depth) => Reply::Nodes(self.perft(position, *depth)),
            Question::Divide(depth) => {
                let below =
                    |mv| (board.write_move(mv), self.perft(&self.rules.force(position, mv), depth.saturating_sub(1)));
                Reply::Divide(self.legal_moves(position).into_iter().map(below).collect())
            }
            Question::Moves | Question::Search => Reply::Moves(names(self.legal_moves(position)).collect()),
            Question::Checks => Reply::Moves(names(self.checks(position)).collect()),
            Question::Mate(plies) => Reply::Moves(names(self.rules.mates(position, *plies)).collect()),
            Question::Key => Reply::Key(key(position)),
            Question::Score(text) => {
                let after = board.read_move(text).ok().and_then(|mv| game.extended(mv));
                Reply::Outcome(Outcome::new(outcome(after.and_then(|after| after.ending())).result))
            }
            Question::Notate(text) => {
                Reply::Text(board.read_move(text).ok().and_then(|mv| game.write_japanese(mv)).unwrap_or_default())
            }
            Question::Read(record) => match Meaning::of(&self.rules, record.format, &record.text) {
                Ok(meaning) => Reply::Game(meaning.answer()),
                Err(cause) => Reply::Text(cause),
            },
            Question::Write(format) => Reply::Text(written(game, *format).unwrap_or_default()),
            other => unreachable!("the oracle depends on the one version of the protocol, which has no {other:?}"),
        }
    }
}

/// A key that no two positions share: the text of the position, at move 1.
fn key(position: &Position) -> String {
    let mut first = position.clone();
    first.move_number = 1;
    first.to_string()
}
