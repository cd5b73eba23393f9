//! KIF and KI2, which share everything but how a move is written: KIF numbers each and gives its origin.

mod moves;
mod results;
mod setup;

use shinpan_spec::Variant;
use shinpan_spec::input::excerpt;

use crate::Reader;
use crate::record::{Format, Notation, Record, Unreadable};
pub use moves::Vocabulary;
use moves::is_side_mark;
use setup::Setup;

pub struct Kakinoki<'a> {
    vocabulary: Vocabulary<'a>,
    setup: Setup<'a>,
    record: Record,
    /// The number that the record gives to its first move.
    first_number: Option<usize>,
    has_moves: bool,
    has_ended: bool,
}

fn split_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

fn is_remark(line: &str) -> bool {
    line.starts_with(['#', '*', '&'])
}

/// A line of `key:value`. A move's time has a colon too.
fn header(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.split_once(':')?;
    let is_other =
        is_remark(line) || line.starts_with(is_side_mark) || key.contains('(') && split_number(line).is_some();
    (!is_other && key.trim() != "変化" && !key.starts_with("まで")).then(|| (key.trim(), value.trim()))
}

impl<'a> Kakinoki<'a> {
    pub fn new(variant: &'a Variant) -> Kakinoki<'a> {
        let record = Record::new(Format::Ki2, variant.start().clone());
        Kakinoki {
            vocabulary: Vocabulary::new(variant),
            setup: Setup::new(variant),
            record,
            first_number: None,
            has_moves: false,
            has_ended: false,
        }
    }

    fn take_variation(&mut self, number: usize, rest: &str) -> Result<(), String> {
        self.has_ended = true;
        let ply = split_number(rest.trim_start_matches([':', ' ', '\t'])).map(|(ply, _)| ply);
        let shared = ply.and_then(|ply| ply.checked_sub(self.first_number.unwrap_or(self.setup.moves_before + 1)));
        self.record.add_variation(number, shared.unwrap_or_default())?;
        shared.map(drop).ok_or_else(|| "the variation does not name a move of the game".into())
    }

    fn take_numbered(&mut self, number: usize, given: usize, rest: &str) -> Result<(), String> {
        self.record.format = Format::Kif;
        let first = *self.first_number.get_or_insert(if self.setup.has_diagram() { given } else { 1 });
        let branch = self.record.branch();
        let expected = first.saturating_add(branch.shared).saturating_add(branch.moves.len());
        let skipped_by_results = branch.results.len();
        if !(expected..=expected.saturating_add(skipped_by_results)).contains(&given) {
            return Err(format!("this is move {given}, where move {expected} should come"));
        }
        let rest = rest.trim_start_matches(['.', ' ', '\t']);
        let word = rest.split(['(', '+']).next().unwrap_or_default().trim();
        if let Some((cause, winner)) = results::of_word(word) {
            self.has_ended = true;
            return self.record.add_result(number, word, cause, winner, None);
        }
        let (side, japanese, tail) = self.vocabulary.read_move(rest)?;
        let is_time = |c: char| c.is_ascii_digit() || c.is_whitespace() || "():/.+-".contains(c);
        if !tail.chars().all(is_time)
            || (tail.contains('(') && !tail.contains(':'))
            || tail.starts_with(|c: char| c.is_ascii_digit())
        {
            return Err(format!("{} after the move is not a time", excerpt(tail.trim())));
        }
        self.record.add_move(number, rest[..rest.len() - tail.len()].trim(), side, Notation::Japanese(japanese))
    }

    fn take_marked(&mut self, number: usize, mut line: &str) -> Result<(), String> {
        while !line.is_empty() {
            let word = line.trim_start_matches(is_side_mark).trim();
            if word.starts_with("まで") || results::of_word(word).is_some() {
                return self.take_result(number, word);
            }
            let (side, japanese, rest) = self.vocabulary.read_move(line)?;
            if !self.record.has_begun() {
                self.setup.first_marked = side;
            }
            self.record.add_move(number, line[..line.len() - rest.len()].trim(), side, Notation::Japanese(japanese))?;
            line = rest.trim_start_matches([' ', '\t', '、', ',']);
        }
        Ok(())
    }

    fn take_result(&mut self, number: usize, line: &str) -> Result<(), String> {
        self.has_ended = true;
        let counted = line.strip_prefix("まで").and_then(|rest| split_number(rest.trim_start()));
        let before = self.first_number.map_or(self.setup.moves_before, |first| first.saturating_sub(1));
        let (cause, winner) = results::of_sentence(line).ok_or_else(|| format!("{} is not a result", excerpt(line)))?;
        self.record.add_result(number, line, cause, winner, counted.map(|(plies, _)| plies.saturating_sub(before)))
    }

    fn take_line(&mut self, number: usize, line: &str) -> Result<(), String> {
        if let Some(rest) = line.strip_prefix("変化") {
            return self.take_variation(number, rest);
        }
        if is_remark(line)
            || line.starts_with("手数--")
            || line == "盤面反転"
            || line == "盤面回転"
            || self.record.branch().flaw.is_some()
        {
            return Ok(());
        }
        if line.starts_with("まで") || results::of_word(line).is_some() {
            return self.take_result(number, line);
        }
        if !self.has_moves && self.setup.take(line, &self.vocabulary)? || header(line).is_some() {
            return Ok(());
        }
        let numbered = split_number(line).filter(|_| self.vocabulary.read_move(line).is_err());
        if numbered.is_none()
            && !self.has_moves
            && !self.vocabulary.holds_a_move(line)
            && !line.starts_with(is_side_mark)
        {
            self.record.note(format!("line {number} is neither a header nor a move, and was passed over"));
            return Ok(());
        }
        self.has_moves = true;
        match numbered {
            Some((given, rest)) => self.take_numbered(number, given, rest),
            None => self.take_marked(number, line),
        }
    }
}

impl Reader for Kakinoki<'_> {
    fn is_over_at(&self, line: &str) -> bool {
        let begins_a_game = |key: &str| self.has_ended || key == "手合割" || key.ends_with("持駒");
        (self.has_moves || self.has_ended)
            && (line.starts_with("#KIF")
                || header(line).is_some_and(|(key, _)| begins_a_game(key))
                || (self.has_moves && line.starts_with("手数--")))
    }

    /// A flaw in a variation spoils that variation alone.
    fn take(&mut self, number: usize, line: &str) -> Result<(), String> {
        match self.take_line(number, line) {
            Err(cause) if self.record.branches.len() > 1 && !self.record.is_too_long() => {
                self.record.branch().flaw = Some(Unreadable { line: number, cause });
                Ok(())
            }
            other => other,
        }
    }

    fn finish(self: Box<Self>) -> Result<Option<Record>, String> {
        if !self.record.has_begun() && !self.setup.is_given() {
            return Ok(None);
        }
        Ok(Some(Record { first: self.setup.position()?, ..self.record }))
    }
}
