//! Where right answers come from: the reference, sped up by the fast generator where that is allowed.

use std::sync::OnceLock;

use shinpan_fast::Generator;
use shinpan_reference::{Ending, Game, Rules};
use shinpan_spec::{InputError, Move, Position, Side, Variant};
use shinpan_subject::{Claim, GameResult, Outcome, Query, Question, Reply};

/// The longest game that is read from a user.
pub const MAX_PLIES: usize = 100_000;
/// The deepest perft that is attempted.
pub const MAX_DEPTH: u32 = 64;

/// One variant's right answers.
pub struct Oracle {
    pub rules: Rules,
    fast: OnceLock<Option<Generator>>,
    readings: OnceLock<Vec<(String, Oracle)>>,
}

impl Oracle {
    pub fn new(variant: Variant) -> Oracle {
        Oracle { rules: Rules::new(variant), fast: OnceLock::new(), readings: OnceLock::new() }
    }

    /// An oracle that never uses the fast generator, which is what checking that generator takes.
    pub fn reference_only(variant: Variant) -> Oracle {
        Oracle { fast: OnceLock::from(None), ..Oracle::new(variant) }
    }

    pub fn variant(&self) -> &Variant {
        self.rules.variant()
    }

    fn fast(&self) -> Option<&Generator> {
        self.fast.get_or_init(|| Generator::new(self.variant()).ok()).as_ref()
    }

    /// The legal moves of a sound position, sorted so that a seed gives the same run with either generator.
    pub fn legal_moves(&self, position: &Position) -> Vec<Move> {
        let mut moves = self.fast().map_or_else(|| self.rules.legal_moves(position), |fast| fast.legal_moves(position));
        moves.sort_unstable();
        moves
    }

    pub fn perft(&self, position: &Position, depth: u32) -> u64 {
        let nodes =
            self.fast().map_or_else(|| self.rules.perft(position, depth as u8), |fast| fast.perft(position, depth));
        u64::try_from(nodes).unwrap_or(u64::MAX)
    }

    /// The variant under each other reading of a ruling.
    pub fn readings(&self) -> &[(String, Oracle)] {
        self.readings.get_or_init(|| {
            let under = |name: &str| Some((name.to_owned(), Oracle::new(self.under_readings(&[name])?)));
            self.variant().readings().filter_map(|(name, _)| under(name)).collect()
        })
    }

    pub fn under_readings(&self, names: &[&str]) -> Option<Variant> {
        let mut chosen = self.variant().readings().filter(|(name, _)| names.contains(name));
        chosen.try_fold(self.variant().clone(), |variant, (_, reading)| variant.with(&reading.set).ok())
    }

    /// The right reply. `search` has many, and gets the list of those that are moves.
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
            _ => Reply::Moves(names(self.legal_moves(position)).collect()),
        }
    }
}

/// Loads a variant by id or path, and checks what only the reference can: that its start is sound.
pub fn load_variant(id_or_path: &str) -> Result<Variant, InputError> {
    let variant = Variant::load(id_or_path)?;
    let defects = Rules::new(variant.clone()).defects(variant.start());
    InputError::check(id_or_path, defects.iter().map(|defect| format!("start: {defect}")).collect())?;
    Ok(variant)
}

pub fn result(winner: Option<Side>) -> GameResult {
    match winner {
        Some(Side::Black) => GameResult::Black,
        Some(Side::White) => GameResult::White,
        None => GameResult::Draw,
    }
}

pub fn outcome(ending: Option<Ending>) -> Outcome {
    ending.map_or(Outcome::new(GameResult::Ongoing), |ending| {
        Outcome::because(result(ending.winner), ending.reason.to_string())
    })
}

pub fn claim(rules: &Rules, position: &Position) -> Option<Claim> {
    Some(match rules.declare(position)?.claim {
        shinpan_reference::Claim::Win => Claim::Win,
        shinpan_reference::Claim::Draw => Claim::Draw,
        shinpan_reference::Claim::Loss => Claim::Loss,
    })
}

pub fn impasse(rules: &Rules, position: &Position) -> GameResult {
    rules.impasse(position).map_or(GameResult::Ongoing, |count| result(count.winner))
}

/// The game as a subject is told of it.
pub fn query(game: &Game) -> Query {
    let variant = game.rules().variant();
    let moves = game.moves().iter().map(|&mv| variant.board().write_move(mv)).collect();
    Query::new(variant.id(), game.history()[0].to_string(), moves)
}

/// The game that these moves make, if the position is sound and they are legal.
pub fn replay(rules: &Rules, first: &Position, moves: &[Move]) -> Option<Game> {
    let mut game = Game::new(rules, first.clone()).ok()?;
    moves.iter().try_for_each(|&mv| game.play(mv)).ok()?;
    Some(game)
}

/// The game as it stood after `plies` moves.
pub fn prefix(game: &Game, plies: usize) -> Option<Game> {
    replay(game.rules(), &game.history()[0], game.moves().get(..plies)?)
}

/// The game one legal move later.
pub fn extended(game: &Game, mv: Move) -> Option<Game> {
    let mut longer = game.clone();
    longer.play(mv).ok().map(|()| longer)
}
