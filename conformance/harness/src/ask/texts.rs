//! The questions about text: `notate`, `read` and `write`.

use std::borrow::Cow;

use fastrand::Rng;
use shinpan_reference::Game;
use shinpan_spec::{Clause, Move};
use shinpan_subject::{Format, Op, Question};

use super::optional::Optional;
use crate::generate::{Exhibit, Style};

/// How many of a position's moves are put into notation, besides those that a case names.
const MOVES_NOTATED: usize = 4;
/// A style fits only some games, so several are tried.
const STYLES_TRIED: usize = 6;

impl<'a> Optional<'a, '_> {
    pub fn notate(&mut self, moves: &[Move]) {
        for &mv in moves {
            self.ask(Question::Notate(self.game.position().board().write_move(mv)));
        }
    }

    /// The moves whose notation has the most in it, and one more.
    pub fn notate_some(&mut self, rng: &mut Rng) {
        let (game, last) = (self.game, self.game.moves().last().map(|mv| mv.destination()));
        if !self.declares(Op::Notate) || !game.rules().variant().has_clause(Clause::JapanesePiece) {
            return;
        }
        let mut moves = self.oracle.legal_moves(game.position());
        rng.shuffle(&mut moves);
        // Only a move whose face can go there from two places can have a rival, and few have.
        let ends = |mv: Move| (game.position().moved_piece(mv), mv.destination());
        let mut by_ends = moves.clone();
        by_ends.sort_by_key(|&mv| ends(mv).1);
        let is_shared = |mv: Move| {
            let there = by_ends[by_ends.partition_point(|it| it.destination() < mv.destination())..].iter();
            there.take_while(|it| it.destination() == mv.destination()).filter(|&&it| ends(it) == ends(mv)).count() > 1
        };
        let any = moves.pop();
        moves.retain(|&mv| Some(mv.destination()) == last || is_shared(mv));
        moves.truncate(MOVES_NOTATED - 1);
        moves.extend(any);
        self.notate(&moves);
    }

    /// The game's record in one format that the subject reads, in any style that fits, and in one that it writes.
    pub fn records(&mut self, rng: &mut Rng) {
        if !self.game.rules().variant().has_clause(Clause::RecordMoves) {
            return;
        }
        if let Some(&format) = rng.choice(&self.hello.reads).filter(|_| self.declares(Op::Read)) {
            // The dice go by the position, so the start, which comes up often, would never get its plain record.
            let is_unbegun =
                self.game.moves().is_empty() && self.game.position().same_as(self.oracle.variant().start());
            let tries = if is_unbegun || rng.u8(..4) == 0 { 0 } else { STYLES_TRIED };
            let mut styles = rng.choose_multiple(Style::of_format(format), tries);
            rng.shuffle(&mut styles);
            let question = styles.into_iter().chain([Style::plain(format)]).find_map(|style| style.question(self.game));
            question.into_iter().for_each(|question| self.ask(question));
        }
        rng.choice(&self.hello.writes).into_iter().for_each(|&format| self.ask(Question::Write(format)));
    }

    /// Reads or writes the exhibit's game, or else that game after each of its moves.
    pub fn records_of(&mut self, exhibit: &'a Exhibit, op: Op, format: Format) {
        let longer = exhibit.deciding.iter().filter_map(|&mv| exhibit.game.extended(mv)).map(Cow::Owned);
        let games: Vec<Cow<Game>> =
            longer.chain(exhibit.deciding.is_empty().then_some(Cow::Borrowed(&exhibit.game))).collect();
        for game in games {
            let style = exhibit.style.unwrap_or(Style::plain(format));
            let question = if op == Op::Read { style.question(&game) } else { Some(Question::Write(format)) };
            question.into_iter().for_each(|question| self.add(game.clone(), question));
        }
    }
}
