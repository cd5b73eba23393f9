//! The questions of the optional ops: `checks`, `key`, `mate`, and what a search makes of a repetition.

use std::borrow::Cow;

use fastrand::Rng;
use shinpan_oracle::Oracle;
use shinpan_oracle::repetitions::{completing_moves, needless_fouls};
use shinpan_reference::Game;
use shinpan_spec::{Move, Position};
use shinpan_subject::{Hello, Op, Question};

use super::bounds::Bounds;
use super::probe::Probe;
use crate::generate::keyed;

/// Collects the probes about one game that are within bounds.
pub struct Optional<'a, 'h> {
    pub(super) hello: &'h Hello,
    pub(super) oracle: &'h Oracle,
    pub(super) game: &'a Game,
    pub probes: Vec<Probe<'a>>,
}

impl<'a, 'h> Optional<'a, 'h> {
    pub fn new(hello: &'h Hello, oracle: &'h Oracle, game: &'a Game) -> Optional<'a, 'h> {
        Optional { hello, oracle, game, probes: Vec::new() }
    }

    pub(super) fn declares(&self, op: Op) -> bool {
        self.hello.ops.contains(&op)
    }

    pub(super) fn add(&mut self, game: Cow<'a, Game>, question: Question) {
        if self.declares(question.op()) && Bounds::new(self.hello, &game).allow(&question) {
            self.probes.push(Probe { game, question });
        }
    }

    pub fn ask(&mut self, question: Question) {
        self.add(Cow::Borrowed(self.game), question);
    }

    /// Asks about the last position, without its history.
    pub fn ask_loaded(&mut self, question: Question) {
        if let Ok(loaded) = Game::new(self.game.rules(), self.game.position().clone()) {
            self.add(Cow::Owned(loaded), question);
        }
    }

    fn a_move_earlier(&self) -> Option<Game> {
        self.game.prefix(self.game.moves().len().checked_sub(1)?)
    }

    /// The checks, and those a move earlier if that move was one.
    pub fn checks(&mut self) {
        self.ask(Question::Checks);
        if self.declares(Op::Checks)
            && self.oracle.rules.in_check(self.game.position())
            && let Some(before) = self.a_move_earlier()
        {
            self.add(Cow::Owned(before), Question::Checks);
        }
    }

    /// The keys of the game and of these others, if there are two to compare.
    pub fn keys_with(&mut self, twins: impl IntoIterator<Item = Game>) {
        if self.declares(Op::Key) {
            let before = self.probes.len();
            twins.into_iter().for_each(|twin| self.add(Cow::Owned(twin), Question::Key));
            if self.probes.len() > before {
                self.ask(Question::Key);
            }
        }
    }

    /// The same with other ways to the position, and one that differs from it.
    pub fn keys(&mut self, twins: &[Game]) {
        if self.declares(Op::Key) {
            let (game, position) = (self.game, self.game.position());
            let changed = keyed::changed(self.oracle, position, &mut Rng::with_seed(position.fingerprint()));
            let made = [keyed::loaded(game), keyed::transposed(game), changed];
            self.keys_with(made.into_iter().flatten().chain(twins.iter().cloned()));
        }
    }

    /// A mate where a check leaves one reply or none: in the last position, or else in the one before it.
    pub fn mate_if_near(&mut self) {
        if !self.declares(Op::Mate) {
            return;
        }
        let (oracle, rules) = (self.oracle, &self.oracle.rules);
        for position in self.game.history().iter().rev().take(2) {
            let gives_check = rules.gives_check_in(position);
            let replies = |check: Move| oracle.legal_moves(&rules.force(position, check)).len();
            let fewest = oracle.legal_moves(position).into_iter().filter(|&mv| gives_check(mv)).map(replies).min();
            let plies = match fewest {
                Some(0) => 1,
                Some(1) => 3,
                // A check that is not legal may be the very one that a solver takes for mate.
                _ if self.has_an_illegal_mate(position) => 1,
                _ => continue,
            };
            if let Ok(loaded) = Game::new(rules, position.clone()) {
                return self.add(Cow::Owned(loaded), Question::Mate(plies));
            }
        }
    }

    fn has_an_illegal_mate(&self, position: &Position) -> bool {
        let rules = &self.oracle.rules;
        let (gives_check, forbidding) = (rules.gives_check_in(position), rules.forbidding_in(position));
        let mut checks = rules.candidates(position).into_iter().filter(|&mv| gives_check(mv));
        checks.any(|mv| !forbidding(mv).is_empty() && rules.legal_moves(&rules.force(position, mv)).is_empty())
    }

    /// Where a repetition is a move away, or has just ended the game: the search if it could foul, and the scores.
    pub fn repetitions(&mut self) {
        if !self.declares(Op::Search) && !self.declares(Op::Score) {
            return;
        }
        let before = self.game.ending().and_then(|_| self.a_move_earlier());
        let game = before.map_or(Cow::Borrowed(self.game), Cow::Owned);
        for (mv, _) in completing_moves(&game) {
            self.add(game.clone(), Question::Score(game.position().board().write_move(mv)));
        }
        if !needless_fouls(&game).is_empty() {
            self.add(game, Question::Search);
        }
    }
}
