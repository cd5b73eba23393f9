//! The answers that `identify` goes by.

use fastrand::Rng;
use shinpan_fixtures::Suite;
use shinpan_oracle::Oracle;
use shinpan_reference::Game;
use shinpan_subject::{Feature, GameResult, Hello, Question, Reply};

use crate::ask::{Bounds, Effort};
use crate::generate::{Stream, Survey, cases, start};
use crate::judge::{Grade, Hearing, is_right};

const GENERATED_GAMES: usize = 600;
/// No move limit is looked for beyond this.
const LATEST_MOVE: u32 = 4096;

/// A game, and what the subject said about it.
pub struct Observation {
    game: Game,
    pub replies: Vec<(Question, Reply)>,
}

#[derive(Default)]
pub struct Observations {
    pub all: Vec<Observation>,
    pub unanswered: usize,
    /// After how many moves the subject first calls a quiet position drawn, if it does.
    pub move_limit: Option<u32>,
}

pub fn observe(hearing: &mut Hearing, suite: &Suite) -> Observations {
    let oracle = hearing.oracle;
    let mut stream = Stream::new(oracle, 0, hearing.examiner.hello.features.contains(&Feature::StartOnly));
    let mut games: Vec<Game> = cases(suite, oracle).into_iter().map(|case| case.game).collect();
    games.extend((0..GENERATED_GAMES).map(|_| stream.next_game().0));
    let mut seen = Observations { move_limit: move_limit(hearing), ..Observations::default() };
    let at_the_limit = seen.move_limit.map_or(Vec::new(), |limit| around_the_limit(&games, limit));
    let cut_short: Vec<Game> = games.iter().flat_map(at_each_return).collect();
    for game in games.into_iter().chain(at_the_limit).chain(cut_short) {
        seen.add(hearing, game, &mut stream.rng);
    }
    seen
}

/// The game up to each move at which some position has stood more often than any before, where other rules might end it.
fn at_each_return(game: &Game) -> Vec<Game> {
    let Some(mut so_far) = game.prefix(0) else { return Vec::new() };
    let mut prefixes: Vec<Game> = Vec::new();
    for &mv in game.moves() {
        if so_far.occurrences() > prefixes.len() + 1 {
            prefixes.push(so_far.clone());
        }
        so_far = so_far.extended(mv).unwrap_or(so_far);
    }
    prefixes
}

fn renumbered(game: &Game, moves_played: u32) -> Option<Game> {
    let mut position = game.position().clone();
    position.move_number = moves_played + 1;
    Game::new(game.rules(), position).ok()
}

/// Found by halving. Two numbers are tried each time, since a limit that checks put off falls on one side's turn only.
fn move_limit(hearing: &mut Hearing) -> Option<u32> {
    let start = start(hearing.oracle);
    let mut is_drawn = |moves_played| {
        let answer = renumbered(&start, moves_played).and_then(|game| hearing.examiner.ask(&game, &Question::Outcome));
        matches!(answer, Some(Ok(Reply::Outcome(outcome))) if outcome.result == GameResult::Draw)
    };
    let limits: Vec<u32> = (1..=LATEST_MOVE).collect();
    limits.get(limits.partition_point(|&limit| !is_drawn(limit) && !is_drawn(limit - 1))).copied()
}

/// A quiet position and a check, just before the limit and at it.
fn around_the_limit(games: &[Game], limit: u32) -> Vec<Game> {
    let goes_on = |in_check| {
        games.iter().find(|game| game.ending().is_none() && game.rules().in_check(game.position()) == in_check)
    };
    let chosen = [false, true].into_iter().filter_map(goes_on);
    chosen.flat_map(|game| [limit - 1, limit].map(|moves_played| renumbered(game, moves_played))).flatten().collect()
}

impl Observations {
    fn add(&mut self, hearing: &mut Hearing, game: Game, rng: &mut Rng) {
        let survey = Survey::new(hearing.oracle, game.position(), 3, rng);
        let effort = Effort { named: &[], expected: &[], plays: 0, perft_nodes: 0, search: false, twins: None };
        let mut replies = Vec::new();
        for graded in hearing.put_all(&game, survey, effort, rng).results {
            let reply = match graded.grade {
                Grade::Right => Some(hearing.oracle.answer(&game, &graded.question)),
                Grade::Wrong(mismatch) | Grade::Differs(_, mismatch) => mismatch.actual.ok(),
                Grade::Skipped | Grade::Resigned | Grade::Inconclusive => None,
            };
            match reply {
                Some(reply) => replies.push((graded.question, reply)),
                None => self.unanswered += 1,
            }
        }
        if !replies.is_empty() {
            self.all.push(Observation { game, replies });
        }
    }
}

impl Observation {
    /// How many of the replies other rules do not explain.
    pub fn misfits(&self, other: &Oracle, hello: &Hello) -> usize {
        let Observation { game, replies } = self;
        let Some(retold) = Game::replay(&other.rules, game.first(), game.moves()) else {
            // A game that these rules do not allow counts against them only if the answers fit it as it was played.
            let as_played = Oracle::reference_only(game.rules().variant().clone());
            return usize::from(replies.iter().all(|(question, reply)| is_right(&as_played, game, question, reply)));
        };
        // Only the result depends on the history, and a subject is held to a repetition only if it declares that.
        let owes_a_result = Bounds::new(hello, &retold).allow(&Question::Outcome);
        let counted = replies.iter().filter(|(question, _)| *question != Question::Outcome || owes_a_result);
        counted.filter(|(question, reply)| !is_right(other, &retold, question, reply)).count()
    }
}
