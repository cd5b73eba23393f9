//! Game records: what their readers and writers share. Each format has a submodule.

mod csa;
mod diagram;
mod endings;
mod handicaps;
mod jkf;
mod kakinoki;
mod pieces;
mod usi;

use shinpan_spec::Side;
use shinpan_subject::{Format, GameResult, Query, Record, RecordedGame};

use super::{Game, Move};
use crate::catalogue::switches::*;
use crate::rules::Rules;
use crate::squares::Square;

/// What a record means.
pub struct MainLine<'r> {
    first: Game<'r>,
    now: Game<'r>,
    moves: Vec<Move>,
    result: GameResult,
}

impl<'r> MainLine<'r> {
    fn new(first: Game<'r>) -> MainLine<'r> {
        MainLine { now: first.clone(), first, moves: Vec::new(), result: GameResult::Ongoing }
    }

    pub fn of(rules: &'r Rules, at: &Query) -> Result<MainLine<'r>, String> {
        let mut line = MainLine::new(Game::read(rules, &at.position)?);
        line.first.validate()?;
        for text in &at.moves {
            line.play(line.now.read_move(text)?)?;
        }
        Ok(line)
    }

    /// The move is not checked, since a record may end in a foul.
    fn play(&mut self, mv: Move) -> Result<(), String> {
        self.now.make(mv).ok_or_else(|| format!("move {} starts from an empty square", self.moves.len() + 1))?;
        self.moves.push(mv);
        Ok(())
    }

    pub fn read(rules: &'r Rules, record: &Record) -> Result<RecordedGame, String> {
        let text = record.text.trim_start_matches('\u{FEFF}');
        let line = match record.format {
            Format::Kif | Format::Ki2 => kakinoki::read(rules, text, record.format),
            Format::Csa => csa::read(rules, text),
            Format::Usi => usi::read(rules, text),
            Format::Jkf => jkf::read(rules, text),
            other => Err(format!("{other} is not a format that the engine reads")),
        }?;
        let first = line.first.write();
        let position = if line.first.has(CsaHandCountFollowsPiece) { with_counts_after_pieces(&first) } else { first };
        Ok(RecordedGame::new(position, line.each_move(|game, mv| Some(game.write_move(mv))), Some(line.result)))
    }

    pub fn write(&self, format: Format) -> Result<String, String> {
        match format {
            Format::Kif => Ok(kakinoki::write_kif(self)),
            Format::Ki2 => Ok(kakinoki::write_ki2(self)),
            Format::Csa => Ok(csa::write(self)),
            Format::Usi => Ok(usi::write(self)),
            Format::Jkf => Ok(jkf::write(self)),
            other => Err(format!("{other} is not a format that the engine writes")),
        }
    }

    /// Writes each move in the position that it is played from.
    fn each_move<T>(&self, write: impl Fn(&Game, Move) -> Option<T>) -> Vec<T> {
        let mut game = self.first.clone();
        let write_and_play = |&mv: &Move| {
            let written = write(&game, mv);
            game.make(mv);
            written
        };
        self.moves.iter().filter_map(write_and_play).collect()
    }
}

fn with_counts_after_pieces(position: &str) -> String {
    let mut fields: Vec<String> = position.split(' ').map(String::from).collect();
    if let Some(hands) = fields.get_mut(2) {
        let entries = hands.split_inclusive(|symbol: char| !symbol.is_ascii_digit());
        *hands =
            entries.map(|entry| entry.split_at(entry.len() - 1)).flat_map(|(count, piece)| [piece, count]).collect();
    }
    fields.join(" ")
}

impl Game<'_> {
    fn square_at(&self, file: usize, rank: usize) -> Option<Square> {
        let Rules { files, ranks, .. } = *self.rules;
        ((1..=files).contains(&file) && (1..=ranks).contains(&rank)).then(|| (rank - 1) * files + files - file)
    }

    /// A square that is written as two digits, such as `77`.
    fn square_of_digits(&self, text: &str) -> Option<Square> {
        let &[file @ b'1'..=b'9', rank @ b'1'..=b'9'] = text.as_bytes() else { return None };
        self.square_at(usize::from(file - b'0'), usize::from(rank - b'0'))
    }

    fn has_usual_pieces(&self) -> bool {
        let start = Game::start(self.rules);
        self.cells == start.cells && self.hands == start.hands
    }

    fn is_usual_start(&self) -> bool {
        self.has_usual_pieces() && self.turn == Side::Black
    }
}
