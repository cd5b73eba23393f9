//! A game as a log tells it: positions that each go on from the last, and what an engine answered in each.

use shinpan_reference::Rules;
use shinpan_spec::{Move, Position, Variant};

use crate::move_list::{split_position, take_words, words};
use crate::record::{Branch, Format, Notation, Record, Unreadable, Written};

/// A `position` command.
#[derive(Clone)]
pub struct Told {
    line: usize,
    first: Position,
    moves: Vec<String>,
}

impl Told {
    pub fn read(variant: &Variant, line: usize, text: &str) -> Result<Told, Unreadable> {
        let words = words(text);
        let (first, rest) = split_position(variant, &words).map_err(|cause| Unreadable { line, cause })?;
        let moves = rest.iter().filter(|word| !word.eq_ignore_ascii_case("moves")).cloned().collect();
        Ok(Told { line, first, moves })
    }
}

pub struct LoggedGame<'a> {
    variant: &'a Variant,
    record: Record,
    /// The words of the latest position, which are what was really played.
    played: Vec<String>,
    /// How many moves of the main line those make. What follows them is an engine's latest answer.
    settled: usize,
    /// The answers that were not played.
    passed_up: Vec<Branch>,
    failure: Option<Unreadable>,
    /// Whether a `usinewgame` or a `gameover` has come since its latest position.
    pub may_be_over: bool,
}

fn moves_of(written: &[Written]) -> Option<Vec<Move>> {
    written.iter().map(|it| if let Notation::Exact(mv) = it.notation { Some(mv) } else { None }).collect()
}

impl<'a> LoggedGame<'a> {
    pub fn new(variant: &'a Variant, told: &Told) -> LoggedGame<'a> {
        let record = Record { line: told.line, ..Record::new(Format::Moves, told.first.clone()) };
        let mut game = LoggedGame {
            variant,
            record,
            played: Vec::new(),
            settled: 0,
            passed_up: Vec::new(),
            failure: None,
            may_be_over: false,
        };
        game.go_on_with(told.line, &told.moves);
        game
    }

    /// For moves that come before any position, as in a log whose head is cut off.
    pub fn guessed(variant: &'a Variant, line: usize) -> LoggedGame<'a> {
        let mut game = LoggedGame::new(variant, &Told { line, first: variant.start().clone(), moves: Vec::new() });
        (game.record.is_start_guessed, game.may_be_over) = (true, true);
        game
    }

    /// Takes the position if it is of this game, and says whether it is.
    pub fn join(&mut self, told: &Told) -> bool {
        let Some(more) = self.moves_beyond(told) else { return false };
        let main = self.record.branch();
        let answered = main.moves[self.settled..].iter().map(|written| &written.text);
        let goes_on = main.results.is_empty() && !more.is_empty() && answered.clone().zip(&more).all(|(a, b)| a == b);
        // A runner may greet its second engine only when the first has moved.
        if self.may_be_over && !(goes_on && answered.len() > 0) {
            return false;
        }
        self.may_be_over = false;
        self.go_on_with(told.line, &more);
        true
    }

    /// The moves that the position has after the latest one, if it goes on from that.
    fn moves_beyond(&self, told: &Told) -> Option<Vec<String>> {
        if told.first.same_as(&self.record.first) && told.moves.starts_with(&self.played) {
            return Some(told.moves[self.played.len()..].to_vec());
        }
        // Some runners send each position by itself: after the engine's answer, or after a reply to that.
        let (rules, main) = (Rules::new(self.variant.clone()), &self.record.branches[0].moves);
        let is_another = |first: &Position| !first.same_as(self.variant.start());
        let moves =
            moves_of(main).filter(|_| told.moves.is_empty() && is_another(&told.first) && main.len() > self.settled)?;
        let reached =
            moves.iter().try_fold(self.record.first.clone(), |position, &mv| rules.play(&position, mv).ok())?;
        let mut more: Vec<String> = main[self.settled..].iter().map(|written| written.text.clone()).collect();
        if !reached.same_as(&told.first) {
            let leads_there = |mv: &Move| rules.force(&reached, *mv).same_as(&told.first);
            more.push(reached.board().write_move(rules.legal_moves(&reached).into_iter().find(leads_there)?));
        }
        Some(more)
    }

    fn go_on_with(&mut self, line: usize, more: &[String]) {
        if more.is_empty() {
            return;
        }
        let answered = &self.record.branches[0].moves[self.settled..];
        let adopted = answered.iter().zip(more).take_while(|(written, word)| written.text == **word).count();
        self.pass_up(self.settled + adopted);
        self.take(line, &more[adopted..]);
        self.played.extend_from_slice(more);
        self.settled = self.record.branch().moves.len();
    }

    /// Sets aside the main line from this move on. Its moves are still checked, as a variation.
    fn pass_up(&mut self, shared: usize) {
        let main = self.record.branch();
        let moves = main.moves.split_off(shared);
        main.results.clear();
        if let Some(first) = moves.first() {
            self.passed_up.push(Branch { line: first.line, shared, moves, ..Branch::default() });
        }
    }

    /// What an engine answered in the latest position, in place of any earlier answer.
    pub fn answer(&mut self, line: usize, words: &[String]) {
        let earlier = self.record.branches[0].moves[self.settled..].iter().map(|written| &written.text);
        if earlier.len() == 0 || earlier.ne(words) {
            self.pass_up(self.settled);
            self.take(line, words);
        }
    }

    /// Adds to the main line as it stands.
    pub fn take(&mut self, line: usize, words: &[String]) {
        let taken = take_words(self.variant, &mut self.record, line, words);
        self.fail(line, taken);
    }

    pub fn claim_a_mate(&mut self, line: usize) {
        self.record.branch().results.clear();
        let taken = self.record.add_result(line, "checkmate", crate::statement::Cause::Mate.alone());
        self.fail(line, taken);
    }

    pub fn note(&mut self, note: String) {
        self.record.note(note);
    }

    pub fn fail(&mut self, line: usize, result: Result<(), String>) {
        self.failure = self.failure.take().or(result.err().map(|cause| Unreadable { line, cause }));
    }

    pub fn finish(mut self) -> Result<Record, Unreadable> {
        // A variation branches from the one before it, so the latest comes first.
        self.record.branches.extend(self.passed_up.into_iter().rev());
        self.failure.map_or(Ok(self.record), Err)
    }
}
